def fewest_coins(coins, amount):
    count = 0
    for coin in sorted(coins, reverse=True):
        if coin <= amount:
            amount -= coin
            count += 1
    return count if amount == 0 else -1
