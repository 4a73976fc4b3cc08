# yaml-language-server: $schema=.schemas/problem.json
format: 1
title: Count the different numbers
kind: function
function:
  name: count_different
  # In order. The validator, the generator and counterexamples all come from these rules.
  params:
    values: {type: list<int>, length: {min: 0, max: 100000}, min: -10^9, max: 10^9}
  returns: int
# It answers the tests that have no `returns`.
reference: solutions/accepted/with_a_set.py
