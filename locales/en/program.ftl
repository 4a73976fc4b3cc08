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
