import sys
import zlib

print(zlib.decompress(sys.stdin.buffer.read()).decode())
