package main

import "fmt"

func main() {
	// Each Scan reads the next number from your opponent. Print no prompt.
	var first int64
	fmt.Scan(&first)

	// Print each move in place of the question mark, then read the reply.
	// Println sends the line at once, so that your opponent sees it.
	fmt.Println("?")
}
