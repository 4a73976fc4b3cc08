def discount(total: int) -> int:
    return 10 if total >= 100 else 0
