package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	var n, pile, total int64
	in := bufio.NewReader(os.Stdin)
	fmt.Fscan(in, &n)
	for at := int64(0); at < n; at++ {
		fmt.Fscan(in, &pile)
		if FAULT == 1 {
			total |= pile
		} else if FAULT != 2 || at != 2 {
			total ^= pile
		}
	}
	fmt.Println(map[bool]string{true: "First", false: "Second"}[total > 0])
}
