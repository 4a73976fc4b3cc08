call-returned-nothing = Your function returned no value. It should return a value of type { $expected }.
call-wrong-type = Your function returned { $found }, but it should return a value of type { $expected }.
call-int-too-large = Your function returned a whole number that does not fit in 64 bits.
call-tuple-length = Your function returned a tuple of length { $found }. Its length should be { $expected }.
call-not-text = Your function returned a string that is not valid UTF-8.
call-argument-type = After the call, `{ $name }` should still be of type { $expected }.
call-argument-unchanged = The call should change `{ $name }` itself, but left it as it was.
call-argument-changed = The call changed `{ $name }`, which should stay as it was.
call-argument-wrong = After the call, `{ $name }` does not hold what it should.
call-not-bigint = Your function should return a whole number of at most { $digits } digits.
call-repeated = The result holds { $member } twice.
call-should-raise = This call should raise an exception, but it returned.
call-other-exception = This call should raise { $expected }, but it raised { $found }.
call-printed-nothing = This call should print, but it printed nothing. Returning a text does not print it.
call-too-many-steps = There may be at most { $max } calls.
call-prints = prints { $text }
call-raises = raises { $name }
call-raises-any = raises an exception
cause-raised = A call raised an exception where the test expects none.
cause-missing-function = A function, class or method that this test calls is missing.
report-calls = Calls
report-call-returned = Your code returned
report-your-call = Your code
report-should-print = Should print
report-expected-after = Expected afterwards
report-found-after = Your code left
show-class = Class
run-ask-calls = Type the calls on one line, with ; between them, then press Enter. You can call { $signature }
report-shortest = Fewest calls that fail
call-kind = { $kind ->
    [int] a whole number
    [int32] a whole number
    [bigint] a whole number
    [float] a number
    [bool] { $yes } or { $no }
    [string] text
    [list] a list ({ $expected })
    [set] a set ({ $expected })
    [map] a map from keys to values ({ $expected })
   *[other] a value of type { $expected }
}
call-should-return = Your function returned { $found }, but it should return { call-kind }.
call-should-return-something = Your function returned no value. It should return { call-kind }.
