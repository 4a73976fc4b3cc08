import atexit

atexit.register(print, sum(map(int, input().split())))
