title: {en: Add them up, de: Alles addieren}
limits: {time: 1s}
reference: reference.py
input:
  - n: {min: 1, max: 10}
  - items: {length: n, min: 0, max: 10^9}
