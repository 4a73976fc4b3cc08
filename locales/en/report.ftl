report-verdict = { $verdict ->
    [accepted] Accepted
    [wrong_answer] Wrong answer
    [time_limit] Did not finish in time
    [memory_limit] Too much memory
    [output_limit] Too much output
    [runtime_error] Runtime error
    [compile_error] Compile error
    [skipped] Skipped
   *[grader_error] Grader error
}
report-usage = At most { $ms } ms and { $mib } MiB on a test
report-failed-test = Failed test
report-also-failed = Also failed
report-test = { $group } / { $name }
report-hidden-test = { $group } / { $name } (its data is hidden)
report-input = Input
report-call = Call
report-your-input = Your input
report-smallest = Smallest input that fails
report-expected = Expected
report-a-right-answer = A right answer
report-output = Your output
report-returned = Your function returned
report-target-output = The program printed
report-printed = You printed
report-why = What happened
report-stderr = Error output
report-warnings = Compiler warnings
report-allowance = Allowance
report-allowance-given = { $language } had { $extra } on top of the exercise's limit.
report-game = The game
report-you = you
report-opponent = opponent
report-nothing = (nothing)
report-lines-before = { $count ->
    [one] … 1 line before
   *[other] … { $count } lines before
}
report-lines-more = { $count ->
    [one] … 1 more line
   *[other] … { $count } more lines
}
report-size-in-all = … { $size } in all
report-hint = Hint:
report-next = Next:
report-not-your-fault = The grader or this exercise has a fault. It says nothing about your solution. If it happens again, tell the exercise's author.
report-fault-withheld = The cause may quote hidden files, so only --reveal shows it.
report-suspect = Look here:
report-fix = A checked fix for { $file }, from line { $line }
report-no-fix = No small change was found that fixes your code.
report-trace-prints = prints
report-trace-truncated = The program goes on. Steps shown: { $count }. Try a smaller input, or look for a loop that does not end.
