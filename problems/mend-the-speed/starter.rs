fn count_stretches(values: Vec<i64>, target: i64) -> i64 {
    let mut count = 0;
    for start in 0..values.len() {
        let mut total = 0;
        for end in start..values.len() {
            total += values[end];
            if total == target {
                count += 1;
            }
        }
    }
    count
}
