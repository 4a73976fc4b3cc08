title: {en: Sums, de: Summen}
order: 1
problems: [total, largest]
quick_checks:
  - question: What is the sum of `[]`?
    options:
      - {text: "`0`", correct: true, reason: Adding nothing changes nothing.}
      - {text: There is none, reason: Every list has a sum.}
  - question: Does the order of the items matter?
    options:
      - {text: "Yes", reason: Try 1 + 2 and 2 + 1.}
      - {text: "No", correct: true, reason: Addition commutes.}
