def discount(total: int) -> int:
    return 0
