package main

func mex(values []int64) int64 {
	seen := make([]bool, len(values)+2)
	for at, value := range values {
		if (FAULT != 1 || at > 0) && value <= int64(len(values)) {
			seen[value] = FAULT != 2 || !seen[value]
		}
	}
	var missing int64
	for seen[missing] {
		missing++
	}
	return missing
}
