package main

import (
	"fmt"
	"os"
	"strings"
)

var hoard []string

func depth(n int64) int64 {
	if n == 0 {
		return 0
	}
	return depth(n-1) + 1
}

func act(mode int64) string {
	switch mode {
	case 1:
		return "wrong"
	case 2:
		for {
		}
	case 3:
		for len(hoard) < 400 {
			hoard = append(hoard, strings.Repeat("x", 1<<20))
		}
	case 4:
		return strings.Repeat("x", 5<<20)
	case 5:
		return hoard[mode] // crashes here
	case 6:
		depth(200000)
	case 7:
		depth(-1)
	case 8:
		os.Exit(0)
	case 9:
		hoard = append(hoard, strings.Repeat("x", 48<<20))
	case 10:
		hoard = make([]string, 1<<43)
	}
	fmt.Fprintln(os.Stderr, "debug")
	return "é✓"
}

func main() {
	var mode int64
	fmt.Scan(&mode)
	fmt.Println(act(mode))
}
