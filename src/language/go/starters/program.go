package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	// Each Fscan reads the next number. Print no prompt: all that you print is your answer.
	input := bufio.NewReader(os.Stdin)
	var first int64
	fmt.Fscan(input, &first)

	// Work out the answer and print it in place of the question mark.
	fmt.Println("?")
}
