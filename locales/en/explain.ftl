explain-line = { $line ->
    [0] { "" }
   *[other] Line { $line }:{ " " }
}
explain-wrong-function-name = The tests call `{ $name }`, and your file has no function of that name. Name yours exactly so: `{ $declaration }`
explain-printed-not-returned = Your function prints its answer, but only what it returns is graded. Hand the answer back with `return`.
explain-missing-return = On this input your function returns no value. Make sure that every path through it ends in a `return` with the answer.
explain-no-output = Your program printed nothing for this input. Make sure that it reaches a line that prints the answer to standard output.
explain-prompt = Your program prints a prompt or a label, and all that it prints counts as its answer. Print only the answer, and read without a prompt.
explain-letter-case = Your answer differs only in capital and small letters. Spell it exactly as the statement does.
explain-white-space = Your answer differs only in spaces or line breaks, which count in this exercise. Lay it out exactly like the expected output.
explain-unflushed = Your move is still in an output buffer, so the opponent never sees it. Flush after every move: `{ $flush }`
explain-endless-recursion = { explain-line }Your function keeps calling itself even on a tiny input. Check that every chain of calls reaches a base case.
explain-recursion-depth = { explain-line }The recursion goes deeper than the stack allows. If it does reach its base case, replace it with a loop that works up from the smallest case.
explain-index-out-of-range = { explain-line }An index lies outside its list, array or string. Compare it with the length: the last valid index is the length minus 1, and an empty list has none.
explain-read-past-input = { explain-line }Your program reads on after the input has ended. Compare your reads with the input format: several values may share one line.
explain-function-reads = { explain-line }Your code reads input, but in this exercise there is none. Use the parameters of your function.
explain-read-past-answer = { explain-line }Your answer was already complete, but your program tried to read more. It should end there, and print and read nothing else.
explain-runs-after-game = You had already won the game, but your program went on. After the last move it should end and read no more.
explain-waits-for-end = { explain-line }Your program waits for the end of the input, but in a game that comes only after the last move. Read one line at a time, and answer before you read on.
explain-exit-status = Your answer is right, but an exit status other than 0 counts as a failure. Let the program reach its end, or end it with `{ $ending }`
explain-void-main = `void main` leaves the exit status to chance, and any but 0 counts as a failure. Declare `int main` and end it with `return 0;`
explain-scanf-address = { explain-line }`scanf` needs the address of the variable that it fills. Put `&` before the variable's name, as in `&n`.
explain-format-mismatch = { explain-line }The format `{ $wrong }` does not fit the type of its argument. For that type, write `{ $right }`.
explain-missing-package = { explain-line }Your code asks for a library that is not here. No packages are installed, so use only the language's standard library, and check the name's spelling.
explain-browser-only = { explain-line }`prompt`, `alert`, `document` and the like exist only in a browser, and your code runs in Node.js. The starter code shows how to take the input and give the answer.
explain-untrimmed-input = { explain-line }The text that you read still has its line break, so `parse` rejects it. Trim it first: `.trim().parse()`
explain-method-outside-class = { explain-line }This method stands outside any class, and in Java it must be inside one: `{ $declaration }`
explain-division-by-zero = { explain-line }A number is divided by zero, or its remainder by zero is taken. Handle a divisor of 0 before dividing.
explain-bad-memory-access = { explain-line }Your program uses memory that is not its own. Check that each pointer there is set and not yet freed, and that each index is in range.
explain-overflow = { explain-line }A number does not fit its integer type. Use a wider or a signed type, or reorder the calculation so that it stays in range.
explain-past-32-bits = { explain-line }A number does not fit in 32 bits, which end at about 2 billion. Use `{ $type }` wherever it is read, stored or calculated.
explain-past-53-bits = Your code goes wrong near 2^53, where JavaScript's numbers start to be rounded. Read and calculate with `BigInt`.
explain-float-precision = Your code goes wrong near 2^53, where floating-point numbers start to round whole numbers. Calculate with integers only; in Python, divide with `//`.
explain-stopped-at = { $line ->
    [0] { "" }
   *[other] { " " }It was at line { $line } when it was stopped.
}
explain-never-ends = Your program does not end even on a tiny input.{ explain-stopped-at } Follow that input by hand, and look for a loop that makes no progress or a wait that never ends.
explain-stuck-line = Your program runs out of time on the input shown.{ explain-stopped-at } Check how often that line runs, and whether its loop can end.
explain-n = { $measure ->
    [length] n is the number of items in the input
   *[value] n is the size of the numbers in the input
}
explain-reference = { $reference ->
    [unknown] { "" }
    [quick] , where the reference solution takes almost none
   *[other] , where about { $reference } is enough
}
explain-exponential-time = Your running time grows exponentially with n ({ explain-n }){ explain-reference }.{ explain-stopped-at } Look for work that is done again and again: remember each result, or try fewer combinations.
explain-slow-growth = Your running time grows like about { $growth } ({ explain-n }){ explain-reference }.{ explain-stopped-at } Look for a loop, or a search through a list, that a table, a set or a formula could replace.
explain-slow-steps = Your running time grows like about { $growth } ({ explain-n }), and so does the reference solution's.{ explain-stopped-at } Make each step cheaper: move work out of the innermost loop.
stress-tried = Inputs tried: { $count }
stress-none = No failing input found
stress-unfinished = Inputs skipped because your code was slow on them: { $count }. More `--seconds` give each input more time.
stress-not-allowed = searching for failing inputs is turned off for this exercise (`explain: false`)
stress-breaker = in this exercise you hand in an input, not a program, so there is nothing to stress
stress-no-inputs = no inputs can be made for this exercise: its problem.yaml has neither `input:` nor `generator:`
stress-package = no inputs can be made for a Kattis package: it has only its own tests
stress-no-reference = the answers to new inputs are not known for this exercise: its problem.yaml has no `reference:`
