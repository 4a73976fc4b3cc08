call-returned-nothing = Your function returned no value. It should return a value of type { $expected }.
call-wrong-type = Your function returned { $found } where a value of type { $expected } belongs.
call-int-too-large = Your function returned a whole number that does not fit in 64 bits.
call-tuple-length = Your function returned a tuple of length { $found }. Its length should be { $expected }.
call-not-text = Your function returned a string that is not valid UTF-8.
