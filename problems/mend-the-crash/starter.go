package main

func trimmed_mean(scores []int64) int64 {
	lowest, highest := scores[0], scores[0]
	for _, score := range scores {
		if score < lowest {
			lowest = score
		}
		if score > highest {
			highest = score
		}
	}
	var total, count int64
	for _, score := range scores {
		if lowest < score && score < highest {
			total += score
			count++
		}
	}
	return total / count
}
