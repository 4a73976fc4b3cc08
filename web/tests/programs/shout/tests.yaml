tests:
  - { argv: [in.txt, out.txt], files: { in.txt: "<b>a</b> b\n" }, writes: { out.txt: "<B>A</B> B\n" } }
  - { argv: [], exit: 1 }
