fn trimmed_mean(scores: Vec<i64>) -> i64 {
    let lowest = *scores.iter().min().unwrap();
    let highest = *scores.iter().max().unwrap();
    let mut total = 0;
    let mut count = 0;
    for score in scores {
        if lowest < score && score < highest {
            total += score;
            count += 1;
        }
    }
    total / count
}
