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
