# yaml-language-server: $schema=.schemas/tests.json
groups:
  - name: samples
    visible: true
    points: 0
    tests:
      - argv: [in.txt, out.txt]
        files: {in.txt: "good morning\n"}
        writes: {out.txt: "GOOD MORNING\n"}
      - {argv: [], exit: 1, output: "usage: shout IN OUT"}
  - name: hidden
    points: 100
    tests:
      # What a test leaves out comes from the reference: the output, the exit status and the written files.
      - name: two lines
        argv: [poem.txt, loud.txt]
        files: {poem.txt: "roses are red\nviolets are blue\n"}
      - {name: too many arguments, argv: [a, b, c]}
