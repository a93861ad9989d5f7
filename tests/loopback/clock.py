import mmap
import struct
import time
from datetime import UTC, datetime, timedelta


class SharedClock:
    """The real time plus an offset kept in a file, so that one process can move another's clock."""

    def __init__(self, path):
        self.path = path
        if not path.exists():
            path.write_bytes(bytes(8))
        with path.open("r+b") as file:
            self._offset = mmap.mmap(file.fileno(), 8)

    def __call__(self):
        return datetime.fromtimestamp(time.time() + struct.unpack("d", self._offset)[0], UTC)

    def set(self, now):
        self._offset[:] = struct.pack("d", (now - datetime.now(UTC)).total_seconds())

    def advance(self, **span):
        self.set(self() + timedelta(**span))
