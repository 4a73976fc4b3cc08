name: SQL
extensions: [sql]
build: [[sh, grader_check.sh, "{sqlite3}", "{main}"]]
run: [sh, grader_run.sh, "{sqlite3}", "{main}"]
commands: {sqlite3: [sqlite3]}
version: [sqlite3, ":memory:", "SELECT 'SQLite ' || sqlite_version()"]
install: "install SQLite's shell, version 3.37 or later: `apt install sqlite3`"
files:
  # There are no tables yet, so only errors of syntax count. `.progress` interrupts any statement that does run.
  grader_check.sh: |
    "$1" -batch -safe -cmd '.progress 100 --limit 1 --reset --quiet' :memory: <"$2" 2>&1 >/dev/null |
      grep -E '^(Parse error|Error:) near line [0-9]+: .*(: syntax error|incomplete input|unrecognized token: .*)( \(1\))?$' |
      sed -E "s/^[^0-9]*/$2:/" | grep . && exit 1
    exit 0
  # After a failure the test's script runs again alone, to see whose fault it was.
  grader_run.sh: |
    "$1" -batch -bail :memory: '.output /dev/null' '.read /dev/stdin' .output '.mode list' '.headers off' \
      ".read '$2'" && exit 0
    "$1" -batch -bail :memory: '.read /dev/stdin' >/dev/null 2>&1 && exit 1
    exit 3
bad_input_status: 3
hello: SELECT 'ok';
comment: "--"
games: false
auxiliary: true
allowance: {memory_mib: 8}
out_of_memory: [": out of memory"]
crashes:
  ambiguous column name:
  constraint failed:
  misuse of aggregate:
  integer overflow: overflow
  no such column:
  no such function:
  no such table:
starters:
  program: |
    -- The test fills the tables. The rows that your query selects are your answer.
    -- Write it in place of this one.
    SELECT '?';
