name: Haskell
extensions: [hs]
build:
  # With a bound on the heap, the collector compacts in place where copying would need twice the memory.
  - [ghc, -v0, -O, "-with-rtsopts=-M{heap_mib}m -K{stack_kib}k", -DONLINE_JUDGE, "{flags}", -o, prog, "{main}"]
# After `--RTS`, no argument is taken for the runtime's.
run: [./prog, --RTS]
version: [ghc, --version]
install: "install GHC: `apt install ghc`"
paths: [/var/lib/ghc, "{root}/x86_64-conda-linux-gnu", "{root}/aarch64-conda-linux-gnu"]
hello: |
  main = putStrLn "ok"
comment: "--"
allowance: {memory_mib: 16}
out_of_memory: [Heap exhausted, heap overflow, ": out of memory"]
uncaught: ["\nprog: "]
crashes:
  stack overflow: recursion
  Stack space overflow: recursion
  divide by zero: division_by_zero
  index too large: index
  Error in array index: index
  end of file: past_input
  empty list:
  no parse:
  Non-exhaustive patterns:
starters:
  program: |
    main :: IO ()
    main = do
      -- All the words of the input. Print no prompt: all that you print is your answer.
      input <- words <$> getContents

      -- For numbers: let numbers = map read input :: [Integer]
      -- Work out the answer and print it in place of the question mark.
      putStrLn "?"
  game: |
    import System.IO

    main :: IO ()
    main = do
      -- Without this line your opponent would never see your moves.
      hSetBuffering stdout LineBuffering

      -- Each getLine reads one line from your opponent. Print no prompt.
      firstLine <- words <$> getLine

      -- Print each move in place of the question mark, then read the reply.
      putStrLn "?"
