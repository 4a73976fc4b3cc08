use tin::twice;

#[test]
fn test_one() {
    assert_eq!(twice(1), 2);
}

#[test]
fn test_two() {
    assert_eq!(twice(2), 4);
}

#[test]
fn test_three() {
    assert_eq!(twice(3), 6);
}
