fn mex(values: Vec<i64>) -> i64 {
    let mut seen = vec![false; values.len() + 2];
    for &value in values.iter().skip((FAULT == 1) as usize).filter(|&&value| value <= values.len() as i64) {
        seen[value as usize] = FAULT != 2 || !seen[value as usize];
    }
    seen.iter().take_while(|&&it| it).count() as i64
}
