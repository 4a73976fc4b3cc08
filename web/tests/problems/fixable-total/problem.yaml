title: Total
reference: reference.py
show_fix: true
input:
  - n: { min: 1, max: 100 }
