while True:
    print("again" * 20)
