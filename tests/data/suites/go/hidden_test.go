package tin

import "testing"

func Test_secret(t *testing.T) {
	if got := twice(7717); got != 15434 {
		t.Errorf("got %d, want 15434", got)
	}
}

func Test_other(t *testing.T) {
	if got := twice(5); got != 10 {
		t.Errorf("got %d, want 10", got)
	}
}
