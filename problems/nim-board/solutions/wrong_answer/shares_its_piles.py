class Board:
    piles = []

    def __init__(self, piles):
        self.piles.extend(piles)
        self.turn = 1

    def take(self, pile, stones):
        if not 1 <= stones <= self.piles[pile - 1]:
            raise ValueError("that is not a move")
        self.piles[pile - 1] -= stones
        self.turn = 3 - self.turn

    def player(self):
        return self.turn

    def remaining(self):
        return sum(self.piles)

    def winner(self):
        nim_sum = 0
        for pile in self.piles:
            nim_sum ^= pile
        return self.turn if nim_sum else 3 - self.turn
