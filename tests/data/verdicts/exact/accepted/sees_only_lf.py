import sys

text = sys.stdin.buffer.read()
assert b"\r" not in text
sys.stdout.buffer.write(text)
