from tin import twice


def test_one():
    assert twice(1) == 2


def test_two():
    assert twice(2) == 4


def test_three():
    assert twice(3) == 6
