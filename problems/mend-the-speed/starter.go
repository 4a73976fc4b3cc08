package main

func count_stretches(values []int64, target int64) int64 {
	var count int64
	for start := range values {
		var total int64
		for end := start; end < len(values); end++ {
			total += values[end]
			if total == target {
				count++
			}
		}
	}
	return count
}
