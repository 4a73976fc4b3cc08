FAULT = "none"


class Tank:
    shared = []

    def __init__(self, capacity):
        self.capacity = capacity
        self.fills = Tank.shared if FAULT == "shared" else []
        if FAULT == "start":
            self.fills.append(1)

    def fill(self, litres):
        if self.level() + litres > self.capacity + (FAULT == "bound"):
            if FAULT == "changes":
                self.fills.append(litres)
            raise ValueError("too much")
        self.fills.append(litres)

    def level(self):
        return sum(self.fills)

    def is_full(self):
        return self.level() == self.capacity
