package main

import (
	grader_rand "math/rand"
	grader_os "os"
	grader_strconv "strconv"
)

// A variable, so that it is set before those of the program.
var _ = func() bool {
	if grader_os.Getenv("GRADER_SEED") != "" {
		grader_rand.Seed(grader_chosen(0))
	}
	return true
}()

func grader_chosen(own int64) int64 {
	if seed, err := grader_strconv.ParseInt(grader_os.Getenv("GRADER_SEED"), 10, 64); err == nil {
		return seed
	}
	return own
}

func grader_seed(seed func(int64)) func(int64) {
	return func(own int64) { seed(grader_chosen(own)) }
}

func grader_source(source func(int64) grader_rand.Source) func(int64) grader_rand.Source {
	return func(own int64) grader_rand.Source { return source(grader_chosen(own)) }
}
