// The main package of a suite. A test that comes to its end says so between two marks.
package main

import (
	"os"
	"testing"
	"testing/internal/testdeps"
)

type example = testing.InternalExample

var (
	mark     = os.Getenv("GRADER_MARK")
	stdout   = os.Stdout
	tests    []testing.InternalTest
	examples []example
	failed   bool
	// The suite's TestMain takes its place.
	run = func(m *testing.M) { os.Exit(m.Run()) }
)

func record(word string) {
	stdout.WriteString(mark + word + mark)
}

func addTest(name string, test func(*testing.T)) {
	tests = append(tests, testing.InternalTest{Name: name, F: func(t *testing.T) {
		// It runs last, after any parallel subtests.
		t.Cleanup(func() {
			switch {
			case t.Failed():
				failed = true
				record("failed")
			case t.Skipped():
				record("skipped")
			default:
				record("returned")
			}
		})
		test(t)
	}})
}

func addExample(given example) {
	body := given.F
	given.F = func() {
		body()
		record("returned")
	}
	examples = append(examples, given)
}

func main() {
	os.Unsetenv("GRADER_MARK")
	run(testing.MainStart(testdeps.TestDeps{}, tests, nil, nil, examples))
	// A TestMain may return in place of exiting.
	if failed {
		os.Exit(1)
	}
}
