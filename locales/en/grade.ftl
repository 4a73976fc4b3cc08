verbatim = { $text }
cause-cpu = It ran longer than the limit of { $seconds } s.
cause-wall = It had not ended after { $seconds } s on the clock.
cause-deadlock = The game stood still until the time was up.
cause-memory = It needed more than { $limit } of memory.
cause-output = Its output was larger than { $limit }.
cause-disk = It wrote too many files, or more than { $limit } to them.
cause-tasks = It started more than { $limit } processes and threads.
cause-exception = It stopped with this error: { $name }
cause-signal = { $name ->
    [SIGSEGV] It crashed with { $name }: it used memory that is not its own.
    [SIGFPE] It crashed with { $name }: often a division by zero.
   *[other] It crashed with { $name }.
}
cause-exit = It ended with an exit status other than 0.
exit-status = The exit status was { $status }.
cause-no-return = The program ended before the function returned.
cause-wrong-type = The function returned a value of the wrong type.
cause-fault = This test could not be judged. That is not the submission's fault.
checker-rejected = The checker did not accept the output.
validator-rejected = The input breaks the problem's rules.
breaker-invalid = This is not a valid input.
breaker-survived = The program handles this input correctly.
breaker-broken = You broke the program, as the exercise asks: on your input it gets “{ report-verdict }”.
