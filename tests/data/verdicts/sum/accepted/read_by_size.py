import io
import os

print(sum(map(int, io.BytesIO(os.read(0, os.fstat(0).st_size)).readline().split())))
