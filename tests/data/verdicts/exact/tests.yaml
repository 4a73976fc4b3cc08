tests:
  - {input_file: crlf.txt, output_file: cr_cr_lf.txt}
