format: 1
title: {en: Sum, de: Summe}
limits: {time: 10s}
reference: sum.py
input:
  - a: {min: -1000, max: 1000}
    b: {min: -1000, max: 1000}
