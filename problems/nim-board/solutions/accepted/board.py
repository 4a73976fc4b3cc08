class Board:
    def __init__(self, piles: "list[int]") -> None:
        self.piles = list(piles)
        self.turn = 1

    def take(self, pile: int, stones: int) -> None:
        if not 1 <= stones <= self.piles[pile - 1]:
            raise ValueError("that is not a move")
        self.piles[pile - 1] -= stones
        self.turn = 3 - self.turn

    def player(self) -> int:
        return self.turn

    def remaining(self) -> int:
        return sum(self.piles)

    def winner(self) -> int:
        nim_sum = 0
        for pile in self.piles:
            nim_sum ^= pile
        return self.turn if nim_sum else 3 - self.turn
