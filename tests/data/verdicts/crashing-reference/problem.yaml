title: A broken reference
reference: solve.py
