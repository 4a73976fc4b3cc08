print({"1": 0, "2": 2, "3": "word"}[input()])
