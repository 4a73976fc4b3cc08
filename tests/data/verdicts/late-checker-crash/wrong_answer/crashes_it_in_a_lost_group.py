print({"1": 0, "2": "word", "3": 3}[input()])
