from tin import twice


def test_secret():
    assert twice(7717) == 15434


def test_other():
    assert twice(5) == 10
