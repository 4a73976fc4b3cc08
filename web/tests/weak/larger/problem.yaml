title: The larger number
reference: reference.py
input:
  - { a: { min: -9, max: 9 }, b: { min: -9, max: 9 } }
