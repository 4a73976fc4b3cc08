print("1.5 inf 1000001 0.5")
