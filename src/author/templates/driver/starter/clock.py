class Clock:
    def __init__(self) -> None:
        self.hour = 0

    def tick(self) -> None:
        pass
