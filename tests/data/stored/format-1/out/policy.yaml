format: 1
overrides:
  - {student: cy, score: 55, reason: Showed a working version}
