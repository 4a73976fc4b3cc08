title: Ignore a large input
input:
  - values: {length: 100000, min: 100000, max: 999999}
reference: accepted/unread_input.py
