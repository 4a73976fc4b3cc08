title: Right triangles (part 1)
order: 1
problems: [area, sides]
quick_checks:
  - question: |
      What does this print?

      ```python
      for side in (3, 4):
          print(-side)
      ```
    options:
      - {text: "-3, -4", correct: true, reason: "Each is $-1 \\cdot s$."}
      - {text: "> 0", reason: Both are negative.}
  - question: Which shape has four sides?
    options:
      - {text: "![A square](img/square.png)", correct: true, reason: Count them.}
      - {text: A triangle., reason: It has three.}
