fn longest_rise(values: Vec<i64>) -> i64 {
    let mut longest = 0;
    let mut length = 1;
    for i in 1..values.len() {
        if values[i] < values[i - 1] {
            longest = i64::max(longest, length);
            length = 0;
        }
        length += 1;
    }
    longest
}
