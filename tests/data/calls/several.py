from collections import Counter

print("loading")


def tally(words):
    return Counter(words)


def twice(values):
    values[:] = [2 * value for value in values]


def push(values, value):
    values.append(value)


def greet(name):
    print("Hello", name)


def root(n):
    if n < 0:
        raise ValueError("negative")
    return int(n**0.5)


def tenfold(n):
    return n * 10


def shifted(values):
    return {value + 1 for value in values}
