import sys
from pathlib import Path

sys.exit(42 if int(input()) == int(Path(sys.argv[2]).read_text()) else 43)
