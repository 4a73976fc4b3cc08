// Turns a panic into a reply, for problems whose tests may expect one.
package grader_call

import (
	"fmt"
	"runtime/debug"
	"strings"
)

func init() {
	attempt = func(step func()) {
		defer func() {
			if value := recover(); value != nil {
				// The frames up to that of panic itself are ours.
				_, frames, _ := strings.Cut(string(debug.Stack()), "\npanic(")
				lines := strings.SplitN(frames, "\n", 3)
				raised(fmt.Sprintf("panic: %v\n\n%s", value, lines[len(lines)-1]))
			}
		}()
		step()
	}
}
