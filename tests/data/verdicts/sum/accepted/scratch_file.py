import tempfile

with tempfile.TemporaryDirectory() as folder:
    with open(folder + "/note", "w") as note:
        note.write(input())
    print(sum(map(int, open(folder + "/note").read().split())))
