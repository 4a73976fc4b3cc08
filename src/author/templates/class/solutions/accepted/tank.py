class Tank:
    def __init__(self, capacity: int) -> None:
        self.capacity = capacity
        self.litres = 0

    def fill(self, litres: int) -> None:
        if self.litres + litres > self.capacity:
            raise ValueError("the water does not fit")
        self.litres += litres

    def level(self) -> int:
        return self.litres
