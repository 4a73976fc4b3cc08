tests:
  - {argv: [in.txt, out/loud.txt], files: {in.txt: "a\n", out/: ""}, writes: {out/loud.txt: "A\n", in.txt: "a\nread\n"}}
  - {argv: [], exit: 1, output: usage}
