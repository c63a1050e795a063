"""Python runs this as the program starts. The file `clock` says how far its clock is set back."""

import mmap
import struct
import time

with open("clock", "rb") as file:
    _behind = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
_real = time.time
time.time = lambda: _real() - struct.unpack("d", _behind)[0]
