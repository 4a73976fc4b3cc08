# yaml-language-server: $schema=.schemas/tests.json
groups:
  - {name: basics, visible: true, points: 40, scoring: each, suite: test_basics.py}
  - {name: edges, points: 60, scoring: each, suite: test_edges.py}
