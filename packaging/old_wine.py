"""Lets the Windows build run under Wine 8.0, as in Debian 12. On Windows itself it does nothing."""

import ctypes
import struct
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

_LIBRARY = "bcryptprimitives.dll"
_FUNCTION, _OLDER_FUNCTION = b"ProcessPrng\0", b"advapi32.SystemFunction036\0"
_WINDOWS_8 = (6, 2)
_PAGE, _BLOCK = 0x1000, 0x200
_X86_64, _IS_LIBRARY, _PE32_PLUS, _CONSOLE = 0x8664, 0x2022, 0x20B, 3
_RELOCATABLE, _READ_ONLY_DATA = 0x160, 0x40000040


def patch_for_wine() -> None:
    if sys.platform == "win32" and hasattr(ctypes.WinDLL("ntdll"), "wine_get_version"):
        if sys.getwindowsversion()[:2] < _WINDOWS_8:
            _expect_modern_pipes()
        # pydantic's compiled core takes its random bytes from this library.
        try:
            ctypes.WinDLL(_LIBRARY)
        except OSError:
            ctypes.WinDLL(str(_stand_in()))


def _expect_modern_pipes() -> None:
    """Wine says that it is Windows 7, but its pipes are those of Windows 8. A process pool would hang."""
    from multiprocessing import connection

    vars(connection)["sys"] = SimpleNamespace(**{**vars(sys), "getwindowsversion": lambda: _WINDOWS_8})


def _stand_in() -> Path:
    path = Path(tempfile.gettempdir(), "pho-logic", _LIBRARY)
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(_forwarding_library())
    return path


def _forwarding_library() -> bytes:
    """A 64-bit PE file with no code: its one export points to the older function that does the same."""
    addresses, names, ordinals, function = _PAGE + 40, _PAGE + 44, _PAGE + 48, _PAGE + 50
    older_function = function + len(_FUNCTION)
    exports = struct.pack("<12x7I", function, 1, 1, 1, addresses, names, ordinals)
    exports += struct.pack("<2IH", older_function, function, 0) + _FUNCTION + _OLDER_FUNCTION

    headers = struct.pack("<2s58xI", b"MZ", 64)
    headers += struct.pack("<4s2H12x2H", b"PE", _X86_64, 1, 240, _IS_LIBRARY)
    headers += struct.pack("<H22xQ2I8xH6x2I4x", _PE32_PLUS, 0x180000000, _PAGE, _BLOCK, 6, 2 * _PAGE, _BLOCK)
    headers += struct.pack("<2H36x3I120x", _CONSOLE, _RELOCATABLE, 16, _PAGE, len(exports))
    headers += struct.pack("<8s4I12xI", b".edata", len(exports), _PAGE, _BLOCK, _BLOCK, _READ_ONLY_DATA)
    return headers.ljust(_BLOCK, b"\0") + exports.ljust(_BLOCK, b"\0")
