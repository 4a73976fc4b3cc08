// Reads arguments and writes replies. wire.rs describes the bytes.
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
	Int32  = int
	Error  = error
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

const True = true

var (
	// Place is that of the current step's function.
	Place  int64
	number int64
	// For each object, the function that performs its steps.
	objects = map[int64]func(){}
	attempt = func(step func()) { step() }
)

// Run performs every step and exits. For a class, perform makes an object and passes its methods to Keep.
func Run(isClass, marks bool, perform func()) {
	file, failure := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o600)
	check(failure)
	out = bufio.NewWriterSize(file, 1<<16)
	for left := ReadInt(); left > 0; left-- {
		Place, number = ReadInt(), ReadInt()
		length := ReadInt()
		if marks {
			os.Stdout.WriteString("\x00grader\x00")
		}
		if !isClass || Place == 0 {
			attempt(perform)
		} else if methods, isMade := objects[number]; isMade {
			attempt(methods)
		} else {
			in.Discard(int(length))
			Put('k', 0)
		}
		check(out.Flush())
	}
	os.Exit(0)
}

func Keep(methods func()) { objects[number] = methods }

// Failed replies with an error that a function returned.
func Failed(failure error) bool {
	if failure != nil {
		raised("error: " + failure.Error())
	}
	return failure != nil
}

func raised(report string) {
	if len(report) > 2000 {
		report = report[:2000]
	}
	putText('e', "\n"+report+"\n")
}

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

func ReadInt32() int { return int(ReadInt()) }

// ReadSize makes an empty map, and gives something to range over for each entry.
func ReadSize[K comparable, V any](entries *map[K]V) []struct{} {
	*entries = map[K]V{}
	return make([]struct{}, ReadInt())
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

func PutInt32(value int) { Put('i', int64(value)) }

func putText(tag byte, text string) {
	Put(tag, int64(len(text)))
	out.WriteString(text)
}

func PutString(value string) { putText('s', value) }

func PutSize[K comparable, V any](entries map[K]V) { Put('d', int64(len(entries))) }

// PutMembers starts a set, and gives the keys that are set to true.
func PutMembers[K comparable](set map[K]bool) (members []K) {
	for key, isMember := range set {
		if isMember {
			members = append(members, key)
		}
	}
	Put('u', int64(len(members)))
	return members
}

func PutLength[T any](list []T) { Put('l', int64(len(list))) }

func IsNil[T any](pointer *T) bool { return pointer == nil }
