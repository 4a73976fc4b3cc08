name: R
extensions: [r]
build: [[Rscript, --no-site-file, --default-packages=NULL, -e, "invisible(parse('{main}'))"]]
run: [Rscript, --no-site-file, --max-ppsize=500000, "{main}"]
version: [Rscript, --version]
install: "install R: `apt install r-base-core`"
paths: [/etc/R]
env:
  R_PROFILE_USER: "{dir}/grader_profile.R"
  # Near this bound R collects its garbage instead of growing.
  R_MAX_VSIZE: "{heap_mib}M"
  OMP_NUM_THREADS: "1"
  OPENBLAS_NUM_THREADS: "1"
  TZ: UTC
files:
  grader_profile.R: |
    options(expressions = 500000)
    if (nzchar(Sys.getenv("GRADER_SEED"))) set.seed(as.numeric(Sys.getenv("GRADER_SEED")) %% 2^31)
hello: cat("ok\n")
allowance: {time_ms: 500, memory_mib: 128}
hide_lines: [Execution halted]
out_of_memory: [cannot allocate vector of size, memory exhausted, vector memory limit of]
uncaught: ["\nError in ", "\nError: "]
crashes:
  C stack usage: recursion
  evaluation nested too deeply: recursion
  node stack overflow: recursion
  subscript out of bounds: index
  there is no package called: package
  argument is of length zero:
  could not find function:
  missing value where TRUE/FALSE needed:
  non-numeric argument:
starters:
  program: |
    # All the words of the input. Print no prompt: all that you print is your answer.
    words <- scan(file("stdin"), what = "", quote = "", quiet = TRUE)

    # For numbers: as.numeric(words). To print one in full: format(number, scientific = FALSE)
    # Work out the answer and print it in place of the question mark.
    cat("?\n")
  game: |
    opponent <- file("stdin", open = "r")

    # Each readLines reads one line from your opponent. Print no prompt.
    first_line <- readLines(opponent, n = 1)

    # Print each move in place of the question mark, then read the reply.
    cat("?\n")
    flush(stdout())
