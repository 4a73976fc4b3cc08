title: Break the sum
kind: breaker
target: target.py
reference: reference.py
input:
  - n: {min: 1, max: 10}
  - items: {length: n, min: 0, max: 9}
