package tin

import "testing"

func Test_one(t *testing.T) {
	if got := twice(1); got != 2 {
		t.Errorf("got %d, want 2", got)
	}
}

func Test_two(t *testing.T) {
	if got := twice(2); got != 4 {
		t.Errorf("got %d, want 4", got)
	}
}

func Test_three(t *testing.T) {
	if got := twice(3); got != 6 {
		t.Errorf("got %d, want 6", got)
	}
}
