out = open(1, "w")


def main():
    print(sum(map(int, input().split())), file=out)


main()
