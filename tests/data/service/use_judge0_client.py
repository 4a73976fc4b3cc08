"""Runs submissions through Judge0's own client. Without `client=` and a language it would call a public host."""

import json
import sys

import judge0

url, key = sys.argv[1:]
client = judge0.Client(url, {"X-Auth-Token": key})
single = judge0.Submission(source_code="print(input())", language=judge0.PYTHON, stdin="hello")
batch = [
    judge0.Submission(source_code="print(2 * int(input()))", language=judge0.PYTHON, stdin=stdin, expected_output="2")
    for stdin in ["1", "2", "x"]
]
single = judge0.run(client=client, submissions=single)
batch = judge0.run(client=client, submissions=batch)
print(json.dumps({"single": [single.status, single.stdout], "batch": [[each.status, each.stdout] for each in batch]}))
