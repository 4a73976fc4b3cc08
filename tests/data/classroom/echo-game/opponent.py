import sys
from pathlib import Path

for number in Path(sys.argv[1]).read_text().split():
    print(number, flush=True)
    if sys.stdin.readline().strip() != str(2 * int(number)):
        sys.exit(43)
sys.exit(42)
