//! The lesson's method: sorted sums of each half, met by two indexes that walk towards each other.

/// The sum of every subset, in rising order and with repeats.
pub fn sorted_sums(values: &[u64]) -> Vec<u64> {
    values.iter().fold(vec![0], |sums, &value| {
        // The sums with and without the value are each in order, so merging them spares a sort.
        let mut merged = Vec::with_capacity(2 * sums.len());
        let mut with = 0;
        for &without in &sums {
            while sums[with] + value < without {
                merged.push(sums[with] + value);
                with += 1;
            }
            merged.push(without);
        }
        merged.extend(sums[with..].iter().map(|sum| sum + value));
        merged
    })
}

pub fn halves(values: &[u64]) -> (&[u64], &[u64]) {
    values.split_at(values.len() / 2)
}

/// Each number of `left` with the numbers of `right` that keep their sum within the limit. Both lists are sorted.
pub fn partners<'a>(left: &'a [u64], right: &'a [u64], limit: u64) -> impl Iterator<Item = (u64, &'a [u64])> {
    let mut fitting = right.len();
    left.iter().map(move |&number| {
        while fitting > 0 && number + right[fitting - 1] > limit {
            fitting -= 1;
        }
        (number, &right[..fitting])
    })
}

/// How many pairs from two sorted lists add up to at most the limit.
pub fn pairs_within(left: &[u64], right: &[u64], limit: u64) -> u64 {
    partners(left, right, limit).map(|(_, fitting)| fitting.len() as u64).sum()
}

/// The pair from two sorted lists with the greatest sum within the limit.
pub fn fullest_pair(left: &[u64], right: &[u64], limit: u64) -> Option<(u64, u64)> {
    partners(left, right, limit)
        .filter_map(|(number, fitting)| Some((number, *fitting.last()?)))
        .max_by_key(|(number, partner)| number + partner)
}

/// A subset with the greatest sum within the limit: that sum, and whether each value is taken.
pub fn fullest_subset(values: &[u64], limit: u64) -> (u64, Vec<bool>) {
    match *values {
        [] => (0, Vec::new()),
        [value] if value <= limit => (value, vec![true]),
        [_] => (0, vec![false]),
        _ => {
            let (left, right) = halves(values);
            let (left_sum, right_sum) =
                fullest_pair(&sorted_sums(left), &sorted_sums(right), limit).expect("the empty subset always fits");
            // Each half is the same task at half the size, so no sum has to remember its subset.
            (left_sum + right_sum, [fullest_subset(left, left_sum).1, fullest_subset(right, right_sum).1].concat())
        }
    }
}

/// The least difference between two groups that share all the weights, and who is in the lighter group.
pub fn fairest_split(weights: &[u64]) -> (u64, Vec<bool>) {
    let total: u64 = weights.iter().sum();
    let (lighter, taken) = fullest_subset(weights, total / 2);
    (total - 2 * lighter, taken)
}
