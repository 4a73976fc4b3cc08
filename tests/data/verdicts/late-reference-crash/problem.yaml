title: A reference that crashes on the last test
reference: solve.py
