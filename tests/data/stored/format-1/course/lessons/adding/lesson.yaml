title: Adding
order: 1
problems: [sum]
quick_checks:
  - question: Which is even?
    options: [{text: one, reason: It is odd.}, {text: two, correct: true, reason: It is twice one.}]
