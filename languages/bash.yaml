name: Bash
extensions: [sh, bash]
# The check does not run `shopt -s extglob`, so it must accept those patterns itself.
build: [[bash, -O, extglob, -n, "{main}"]]
run: [bash, "{flags}", "{main}"]
version: [bash, --version]
install: "install Bash: `apt install bash`"
hello: echo ok
auxiliary: true
out_of_memory: [": cannot allocate "]
seed_env: {BASH_ENV: "{dir}/grader_seed"}
files:
  grader_seed: |
    [ -z "$GRADER_SEED" ] || RANDOM=$GRADER_SEED
crashes:
  division by 0: division_by_zero
  bad array subscript: index
  command not found:
  unbound variable:
starters:
  program: |
    # Each read takes one line. Print no prompt: all that you print is your answer.
    read -r -a words

    # Work out the answer and print it in place of the question mark.
    echo "?"
  game: |
    # Each read takes one line from your opponent. Print no prompt.
    read -r -a words

    # Print each move in place of the question mark, then read the reply.
    echo "?"
