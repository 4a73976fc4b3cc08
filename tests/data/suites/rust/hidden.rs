use tin::twice;

#[test]
fn test_secret() {
    assert_eq!(twice(7717), 15434);
}

#[test]
fn test_other() {
    assert_eq!(twice(5), 10);
}
