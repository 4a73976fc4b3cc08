class Tank:
    def __init__(self, capacity):
        self.capacity = capacity
        self.litres = 0

    def fill(self, litres):
        self.litres += litres
        if self.litres > self.capacity:
            raise ValueError("the water does not fit")

    def level(self):
        return self.litres
