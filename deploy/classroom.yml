# Checks each push of a GitHub Classroom assignment. See docs/installing.md.
name: check
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v4
      - run: pipx install tools/lesson_grader-*x86_64.whl
      # Name your own problem, and the student's file.
      - run: grader check problems/largest largest.py --all
