title: Exam
reference: reference.py
explain: false
