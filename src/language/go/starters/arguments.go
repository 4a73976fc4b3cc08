package main

import (
	"fmt"
	"os"
)

func main() {
	// The words after the program's name. Read a file by its name alone: os.ReadFile("in.txt")
	arguments := os.Args[1:]

	// To end with exit status 1: os.Exit(1)
	fmt.Println("?", len(arguments))
}
