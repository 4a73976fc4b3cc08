cause-wrong-exit = It ended with the wrong exit status.
cause-missing-file = A file that it should write is missing.
cause-wrong-file = A file that it wrote has the wrong content.
exit-expected = { $expected ->
    [nonzero] The exit status should not be 0.
   *[other] The exit status should be { $expected }, but it was { $status }.
}
file-missing = There is no file { $name }. A link or a folder does not count.
file-byte = Byte { $position }: expected { $expected }, found { $found }.
file-size = The file's size in bytes should be { $expected }, but it is { $found }.
compare-contains = The output should contain { $expected }.
compare-pattern = The output does not match the pattern { $expected }.
dialogue-answer = Expected the answer { $expected }, found { $found }.
dialogue-missing = The answer { $expected } is missing.
dialogue-extra = The program printed { $found }, which is neither a prompt nor an expected answer.
dialogue-too-much-text = Besides its answers, the program may print only one line for each line that is typed. Each answer must end its line.
dialogue-asks-too-often = The program asks for more input than this test types.
dialogue-asks-too-seldom = The program ended before it had read all that this test types.
report-command = Command
report-given-file = File { $name }
report-more-files = More files
report-seed = Random seed
report-dialogue = Dialogue
report-your-program = Your program
report-expected-file = Expected { $name }
report-your-file = Your { $name }
report-right-files = Right files
report-no-file = (no such file)
report-not-text = (not text; size in bytes: { $bytes })
report-exit = Exit status
report-exit-is = { $expected ->
    [crash] an error that is not caught
    [nonzero] not 0
   *[other] { $expected }
}
report-exit-was = { $expected ->
    [crash] { $status }
    [any] { $status }
    [nonzero] { $status } (expected: not 0)
   *[other] { $status } (expected: { $expected })
}
report-must-contain = Must contain
report-must-match = Must match
show-prompts = Prompts
show-prompts-free = Word them as you like, at most one line for each input. The answers must be as shown.
show-prompts-exact = Word them exactly as shown.
run-too-many-arguments = A program takes at most { $count } arguments, of { $size } together, with no NUL character.
run-unclosed-quote = A quote in the arguments is not closed.
run-takes-no-arguments = This exercise has no command line. Give the call as the input.
stress-no-setup = no visible test of this exercise tells which arguments and files go with a new input
stress-partial-answers = the tests of this exercise check only a part or the form of the output, so a new input cannot be judged
explain-prompt-wording = Your answers are right, but here the prompts count too. Print them exactly like this: { $prompts }
explain-printed-to-stderr = Your text is right, but it went to the error output. Print it to standard output, as you would print any answer.
explain-reads-no-input = { explain-line }Your program reads on after the input has ended. Nothing is typed in this exercise: use its command-line arguments and files.
explain-asks-too-often = { explain-line }Your program asks for more input than is typed. Compare each question with the dialogue, and check when it asks again.
explain-empty-file = `{ $name }` is empty. Make sure that your program writes to it, and closes it before it ends.
exit-expected-crash = The program should stop with an error that it does not catch.
stderr-lacks = The error output should contain: { $expected }
report-stderr-has = Error output has
file-empty = The file { $name } is empty.
compare-lacks-line = The line { $line } is missing, or there too few times. The order is free.
compare-surplus-line = The line { $line } is one too many. The order is free.
dialogue-pattern = An answer does not match its pattern. Compare the two sessions.
