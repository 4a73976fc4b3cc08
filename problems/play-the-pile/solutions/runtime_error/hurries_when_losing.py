stones = int(input("Stones? "))
while True:
    mine = stones % 3 or 2
    stones -= mine
    print(f"I take {mine}, leaving {stones}")
    if stones == 0:
        print("I win")
        break
    theirs = int(input("Your move? "))
    while theirs not in (1, 2):
        print("Not allowed")
        theirs = int(input("Your move? "))
    stones -= theirs
    if stones == 0:
        print("You win")
        break
