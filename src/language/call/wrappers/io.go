package main

// Reads arguments and writes a result. wire.rs describes the bytes.

import (
	grader_bufio "bufio"
	grader_io "io"
	grader_math "math"
	grader_os "os"
)

var (
	grader_in   = grader_bufio.NewReaderSize(grader_os.Stdin, 1<<16)
	grader_out  *grader_bufio.Writer
	grader_word [8]byte
)

func grader_check(failure error) {
	if failure != nil {
		grader_os.Stderr.WriteString("error: the function cannot be called: " + failure.Error() + "\n")
		grader_os.Exit(1)
	}
}

func grader_read_int() (value int64) {
	_, failure := grader_io.ReadFull(grader_in, grader_word[:])
	grader_check(failure)
	for at, part := range grader_word {
		value |= int64(part) << (8 * at)
	}
	return value
}

func grader_read_float() float64 { return grader_math.Float64frombits(uint64(grader_read_int())) }

func grader_read_bool() bool { return grader_read_int() != 0 }

func grader_read_string() string {
	bytes := make([]byte, grader_read_int())
	_, failure := grader_io.ReadFull(grader_in, bytes)
	grader_check(failure)
	return string(bytes)
}

func grader_open() {
	file, failure := grader_os.OpenFile(grader_os.Args[1], grader_os.O_WRONLY|grader_os.O_CREATE, 0o600)
	grader_check(failure)
	grader_out = grader_bufio.NewWriterSize(file, 1<<16)
}

func grader_put(tag byte, word int64) {
	for at := range grader_word {
		grader_word[at] = byte(word >> (8 * at))
	}
	grader_out.WriteByte(tag)
	grader_out.Write(grader_word[:])
}

func grader_put_int(value int64) { grader_put('i', value) }

func grader_put_float(value float64) { grader_put('f', int64(grader_math.Float64bits(value))) }

func grader_put_bool(value bool) {
	if value {
		grader_put('b', 1)
	} else {
		grader_put('b', 0)
	}
}

func grader_put_string(value string) {
	grader_put('s', int64(len(value)))
	grader_out.WriteString(value)
}

func grader_close() {
	grader_check(grader_out.Flush())
	grader_os.Exit(0)
}
