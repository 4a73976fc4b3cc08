explain-line = { $line ->
    [0] { "" }
   *[other] Line { $line }:{ " " }
}
explain-wrong-function-name = The tests call `{ $name }`, and your file has no function of that name. Name yours exactly so: `{ $declaration }`
explain-printed-not-returned = Your function prints its answer, but only what it returns is graded. Hand the answer back with `return`.
explain-missing-return = On at least one input, your function returns no value. Make sure that every path through it ends in a `return` with the answer.
explain-no-output = Your program printed nothing for at least one input. Make sure that it reaches a line that prints the answer to standard output.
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
explain-function-overwritten = { explain-line }This line gives the name `{ $name }` another value, so your function is lost. Remove the line, or choose another name for the value.
explain-function-nested = { explain-line }`{ $name }` is inside a class or another block, where the tests cannot find it. Move it out, so that it stands alone in the file.
explain-wrong-parameters = { explain-line }Your function has other parameters than the tests give it. Start it like this: `{ $declaration }`
explain-indentation = { explain-line }The spaces at the start of this line do not fit. Start the outermost lines at the left edge, and each block 4 spaces further in. Do not mix tabs and spaces.
explain-never-called = { explain-line }Nothing calls this function, so its code never runs. Call it at the end of your file.
explain-code-after-return = { explain-line }`return` ends the function here, so the lines below it never run. Remove this line.
explain-quoted-value = { explain-line }Quotes turn a value into text. Return it without the quotes.
explain-several-readers = { explain-line }Each new `Scanner` takes more input than it gives you, so the next one finds none. Make one `Scanner`, and use it everywhere.
explain-leftover-line-break = { explain-line }This `nextLine()` gets only the empty end of the line that you read before. Call `nextLine()` once more before it, to move to the next line.
explain-unflushed-writer = { explain-line }This writer keeps your output in a buffer, and the program ends before it is sent. Flush the writer after your last output.
explain-string-comparison = { explain-line }In Java, `==` does not compare the letters of two strings. Write `a.equals(b)`.
explain-assignment-in-condition = { explain-line }`=` changes the variable. To compare two values, write `==`.
explain-empty-body = { explain-line }The `;` after the closing bracket ends the `if` or the loop, so the code below is not part of it. Remove that `;`.
explain-extra-output = { explain-line }This line prints something that is not part of the answer, and all that you print is graded. Print only the answer.
explain-unset-variable = { explain-line }`{ $name }` gets no value here, and it is read before anything sets it. Give it a value to start with.
explain-reaches-end = { explain-line }Your function gets to its end here without a `return`, so it has no result. Return the answer on every path.
explain-returned-local = { explain-line }This returns the address of a local variable, which is gone when the function ends. Let the caller provide the memory, or allocate it.
explain-unknown-name = { explain-line }A name is used here before it has a value. Check its spelling, and that a line which sets it runs first.
explain-no-value = { explain-line }Something on this line holds no value. Find where it was set: it may never have been filled, or come from a call that returns nothing.
explain-missing-key = { explain-line }The key that you ask for is not there. Check with `in` first, or add the key before you use it.
explain-text-as-number = { explain-line }Text and a number are mixed here. `input()` and `split()` give text. Use `int(...)` to make a number, or `str(...)` to make text.
explain-not-a-number = { explain-line }The text that you read as a number is not one such number. Compare your reads with the input format: one line may hold several values.
explain-not-a-list = { explain-line }A single number stands where a list is needed. To count up to `n`, write `range(n)`. For a list of one item, write `[x]`.
explain-method-not-called = { explain-line }A function is used here as if it were a value. A call needs round brackets, as in `values.copy()`. They may be missing on an earlier line.
explain-no-such-member = { explain-line }The value before the dot has nothing of that name. Check the spelling, and whether the value has the type that you expect.
explain-unpacking = { explain-line }The number of names does not match the number of values. If they come from the input, check how many values the line holds.
explain-changed-in-loop = { explain-line }Items are added or removed while this loop goes through them. Loop over a copy.
suspect-unset = { explain-line }`{ $name }` is read before it has a value.
suspect-printed = { explain-line }Your output first goes wrong in what this line prints.
suspect-edit = { explain-line }A small change to this line makes your code right on every input that was tried ({ $count }).
suspect-insertion = { explain-line }Something is missing after this line. A small addition there makes your code right on every input that was tried ({ $count }).
suspect-one-of-edits = { explain-line }Your code needs small changes in more than one place. One is at this line or just after it. Together they make it right on every input that was tried ({ $count }).
trace-not-allowed = stepping through code is turned off for this exercise (`explain: false`)
trace-other-kind = you can step through a program, a function or a class, but not through this kind of exercise
trace-other-language = stepping through code works only in these languages: { $names }
trace-no-input = no input was found to step through; give one of your own
trace-does-not-compile = your code does not compile, so it cannot be stepped through yet
trace-failed = the grader cannot step through this program, which says nothing about your solution: { $why }
explain-top-level-code = { explain-line }This line runs as soon as the tests load your file, before they call your code. Remove the code with which you tried things out, or put it under `{ $guard }`
