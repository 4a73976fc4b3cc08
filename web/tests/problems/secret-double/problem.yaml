title: Double <b>it</b>
reference: reference.py
input:
  - n: { min: 0, max: 1000000000 }
