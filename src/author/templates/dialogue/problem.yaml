# yaml-language-server: $schema=.schemas/problem.json
format: 1
title: Add up a range
# Any wording of a prompt passes, or none. With `exact`, prompts count as output.
prompts: ignore
reference: solutions/accepted/with_range.py
# With this the grader makes more tests, and finds the smallest input that fails.
input:
  - first: {min: 0, max: 100}
  - last: {min: first, max: 200}
