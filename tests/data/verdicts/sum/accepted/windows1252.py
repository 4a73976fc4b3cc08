# -*- coding: cp1252 -*-
assert len("größe€") == 6
print(sum(map(int, input().split())))
