import sys
import threading


def depth(left):
    return 0 if left == 0 else depth(left - 1) + 1


def main():
    print(sum(map(int, input().split())) + depth(20000) - 20000)


sys.setrecursionlimit(10**6)
threading.stack_size(512 << 20)
threading.Thread(target=main).start()
