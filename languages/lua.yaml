name: Lua
extensions: [lua]
# Not `luac`, which may belong to another version.
build: [[lua, -e, "local ok, why = loadfile('{main}') if not ok then print(why) os.exit(1) end"]]
run: [lua, "{flags}", "{main}"]
commands: {lua: [lua5.4, lua, lua5.3]}
version: [lua, -v]
install: "install Lua: `apt install lua5.4`"
hello: print("ok")
comment: "--"
out_of_memory: [": not enough memory"]
uncaught: ["\nstack traceback:"]
seed_env:
  LUA_INIT: >-
    local seed, reseed = tonumber(os.getenv("GRADER_SEED") or ""), math.randomseed
    if seed then reseed(seed) math.randomseed = function() reseed(seed) end end
crashes:
  stack overflow: recursion
  attempt to divide by zero: division_by_zero
  attempt to perform 'n%0': division_by_zero
  attempt to call:
  attempt to compare:
  attempt to concatenate:
  attempt to index:
  attempt to perform arithmetic:
  bad argument:
starters:
  program: |
    -- io.read() reads one line, and io.read("n") one number.
    -- Print no prompt: all that you print is your answer.
    local line = io.read()

    -- Work out the answer and print it in place of the question mark.
    print("?")
  game: |
    -- Without this line your opponent might never see your moves.
    io.stdout:setvbuf("line")

    -- Each io.read() reads one line from your opponent. Print no prompt.
    local line = io.read()

    -- Print each move in place of the question mark, then read the reply.
    print("?")
