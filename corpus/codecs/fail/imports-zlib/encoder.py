import sys
import zlib

sys.stdout.buffer.write(zlib.compress(sys.stdin.buffer.read()))
