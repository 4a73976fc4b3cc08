package main

import (
	"fmt"
	"math"
	"math/big"
)

func tally(words []string) map[string]int64 {
	counts := map[string]int64{}
	for _, word := range words {
		counts[word]++
	}
	return counts
}

func twice(values []int64) {
	for at := range values {
		values[at] *= 2
	}
}

func push(values *[]int, value int) { *values = append(*values, value) }

func greet(name string) { fmt.Println("Hello", name) }

func root(n int64) int64 {
	if n < 0 {
		panic("negative")
	}
	return int64(math.Sqrt(float64(n)))
}

func tenfold(n *big.Int) *big.Int { return n.Mul(n, big.NewInt(10)) }

func shifted(values map[int]bool) map[int]bool {
	all := map[int]bool{99: false}
	for value := range values {
		all[value+1] = true
	}
	return all
}
