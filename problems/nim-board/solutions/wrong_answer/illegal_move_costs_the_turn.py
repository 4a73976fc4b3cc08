class Board:
    def __init__(self, piles):
        self.piles = list(piles)
        self.turn = 1

    def take(self, pile, stones):
        self.turn = 3 - self.turn
        if not 1 <= stones <= self.piles[pile - 1]:
            raise ValueError("that is not a move")
        self.piles[pile - 1] -= stones

    def player(self):
        return self.turn

    def remaining(self):
        return sum(self.piles)

    def winner(self):
        nim_sum = 0
        for pile in self.piles:
            nim_sum ^= pile
        return self.turn if nim_sum else 3 - self.turn
