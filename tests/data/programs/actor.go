package main

import (
	"bufio"
	"fmt"
	"log"
	"math/rand"
	"os"
	"time"
)

var early = rand.Int()

func main() {
	switch os.Args[1] {
	case "echo":
		for _, word := range os.Args[2:] {
			fmt.Printf("[%s]", word)
		}
	case "copy":
		text, _ := os.ReadFile(os.Args[2])
		os.WriteFile(os.Args[3], text, 0o644)
		os.WriteFile(os.Args[2], append(text, "more\n"...), 0o644)
	case "fail":
		log.Fatal("on purpose")
	case "crash":
		panic("by mistake")
	case "roll":
		rand.Seed(time.Now().UnixNano())
		fmt.Println(early, rand.Int(), rand.New(rand.NewSource(time.Now().UnixNano())).Int())
	default:
		out := bufio.NewWriter(os.Stdout)
		defer out.Flush()
		var first, second int
		fmt.Fprint(out, "a = ")
		fmt.Scan(&first)
		fmt.Fprint(out, "b = ")
		fmt.Scan(&second)
		fmt.Fprintln(out, "Total:", first+second)
	}
}
