from itertools import combinations


def fewest_coins(coins, amount):
    for count in range(len(coins)):
        for chosen in combinations(coins, count):
            if sum(chosen) == amount:
                return count
    return -1
