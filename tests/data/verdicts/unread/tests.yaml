tests:
  - generate: {seed: 1}
