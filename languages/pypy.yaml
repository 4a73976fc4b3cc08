name: PyPy
extensions: [py]
build: [[pypy3, -S, grader_check.py, "{main}"]]
run: [pypy3, -B, -s, "{flags}", "{main}"]
imports_like: python
locate: {pypy3: [-S, -c, import sys; print(sys.executable)]}
version: [pypy3, -S, -c, "import sys; print('PyPy %d.%d.%d' % sys.pypy_version_info[:3])"]
install: "install PyPy: `apt install pypy3`"
env:
  PYTHONHASHSEED: "0"
  PYTHONUTF8: "1"
  # By default these follow the host's cache and memory.
  PYPY_GC_NURSERY: 4MB
  PYPY_GC_MAX_DELTA: 16MB
files:
  sitecustomize.py: |
    import os, random
    if "GRADER_SEED" in os.environ:
        seed, reseed = int(os.environ["GRADER_SEED"]), random.seed
        reseed(seed)
        random.seed = lambda a=None, version=2: None if a is None else reseed(seed)
  grader_check.py: |
    import sys

    try:
        with open(sys.argv[1], encoding="utf-8") as source:
            compile(source.read(), sys.argv[1], "exec")
    except SyntaxError as error:
        sys.excepthook(type(error), error.with_traceback(None), None)
        sys.exit(1)
hello: print("ok")
allowance: {time_ms: 200, memory_mib: 96}
out_of_memory: [MemoryError]
uncaught: ["Traceback (most recent call last):"]
seed_env: {PYTHONPATH: "{dir}"}
crashes:
  RecursionError: recursion
  IndexError: index
  EOFError: past_input
  ZeroDivisionError: division_by_zero
  ModuleNotFoundError: package
  AssertionError:
  AttributeError:
  KeyError:
  NameError:
  TypeError:
  ValueError:
starters:
  program: |
    # Each input() reads one line. Give it no prompt: all that you print is your answer.
    first_line = input().split()

    # For a line of numbers: numbers = [int(word) for word in input().split()]
    # Work out the answer and print it in place of the question mark.
    print("?")
  game: |
    # Each input() reads one line from your opponent. Give it no prompt.
    first_line = input().split()

    # Print each move in place of the question mark, then read the reply with input().
    # Without flush=True your opponent would never see the move.
    print("?", flush=True)
