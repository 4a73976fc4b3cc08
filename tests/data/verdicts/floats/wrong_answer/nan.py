print("nan inf 1000000 0.5")
