"""Called with INPUT ANSWER FEEDBACK_DIR. It reads what the submission prints, and prints what it reads."""

import sys
from pathlib import Path

ACCEPT, REJECT = 42, 43
GUESSES = 10


def play(secret: int) -> int:
    for _ in range(GUESSES):
        try:
            guess = int(sys.stdin.buffer.readline(100))
        except ValueError:
            return REJECT
        if guess == secret:
            print("correct", flush=True)
            return ACCEPT
        print("higher" if guess < secret else "lower", flush=True)
    return REJECT


sys.exit(play(int(Path(sys.argv[1]).read_text())))
