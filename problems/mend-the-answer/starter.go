package main

func longest_rise(values []int64) int64 {
	var longest, length int64 = 0, 1
	for i := 1; i < len(values); i++ {
		if values[i] < values[i-1] {
			if length > longest {
				longest = length
			}
			length = 0
		}
		length++
	}
	return longest
}
