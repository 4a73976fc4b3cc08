from itertools import permutations


def fewest_coins(coins, amount):
    for count in range(len(coins) + 1):
        for chosen in permutations(coins, count):
            if sum(chosen) == amount:
                return count
    return -1
