// Reads arguments and writes a result. wire.rs describes the bytes.
//
// It is a package of its own, since a learner's package may redeclare len, string or even nil.
package grader_call

import (
	"bufio"
	"io"
	"math"
	"os"
)

type (
	Int    = int64
	Float  = float64
	Bool   = bool
	String = string
)

var (
	in   = bufio.NewReaderSize(os.Stdin, 1<<16)
	path = os.Args[1]
	out  *bufio.Writer
	word [8]byte
)

func check(failure error) {
	if failure != nil {
		os.Stderr.WriteString("error: the function cannot be called: " + failure.Error() + "\n")
		os.Exit(1)
	}
}

func ReadInt() (value int64) {
	_, failure := io.ReadFull(in, word[:])
	check(failure)
	for at, part := range word {
		value |= int64(part) << (8 * at)
	}
	return value
}

func ReadFloat() float64 { return math.Float64frombits(uint64(ReadInt())) }

func ReadBool() bool { return ReadInt() != 0 }

func ReadString() string {
	bytes := make([]byte, ReadInt())
	_, failure := io.ReadFull(in, bytes)
	check(failure)
	return string(bytes)
}

func ReadLength[T any](list *[]T) { *list = make([]T, ReadInt()) }

func Open() {
	file, failure := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	check(failure)
	out = bufio.NewWriterSize(file, 1<<16)
}

func Put(tag byte, value int64) {
	for at := range word {
		word[at] = byte(value >> (8 * at))
	}
	out.WriteByte(tag)
	out.Write(word[:])
}

func PutInt(value int64) { Put('i', value) }

func PutFloat(value float64) { Put('f', int64(math.Float64bits(value))) }

func PutBool(value bool) {
	if value {
		Put('b', 1)
	} else {
		Put('b', 0)
	}
}

func PutString(value string) {
	Put('s', int64(len(value)))
	out.WriteString(value)
}

func PutLength[T any](list []T) { Put('l', int64(len(list))) }

func IsNil[T any](pointer *T) bool { return pointer == nil }

func Close() {
	check(out.Flush())
	os.Exit(0)
}
