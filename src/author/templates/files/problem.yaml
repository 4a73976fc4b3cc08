# yaml-language-server: $schema=.schemas/problem.json
format: 1
title: Shout a file
checker: lines
reference: solutions/accepted/shout.py
