"""Looks over a finished build for what would stop it on a player's machine. This needs no such machine."""

from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

import lief

from building.signature import is_mach_o, would_run
from building.target import BuildError, Target

SYSTEM_LIBRARIES = {
    "linux": "ld-linux-x86-64.so.2 libc.so.6 libdl.so.2 libm.so.6 libpthread.so.0 librt.so.1 libutil.so.1 "
    "libgcc_s.so.1 libstdc++.so.6 libz.so.1 libsqlite3.so.0 libx11.so.6 libgl.so.1 libegl.so.1",
    "windows": "api-ms-win-* advapi32.dll bcrypt.dll bcryptprimitives.dll crypt32.dll gdi32.dll imm32.dll "
    "iphlpapi.dll kernel32.dll msvcrt.dll ntdll.dll ole32.dll oleaut32.dll opengl32.dll rpcrt4.dll "
    "setupapi.dll shell32.dll shlwapi.dll uiautomationcore.dll user32.dll version.dll winmm.dll ws2_32.dll "
    "wsock32.dll xmllite.dll",
    "macos": "/usr/lib/* /system/library/*",
}
"""What a player's system has, as patterns in lower case."""
_LIBRARY_NAMES = ("*.so", "*.so.*", "*.dll", "*.pyd", "*.dylib")


def check_build(target: Target) -> None:
    faults = [*_stray_files(target), *_sqlite_faults(target), *_missing_libraries(target)]
    if target.system == "macos" and not (target.folder / "UNSIGNED.txt").exists():
        faults += _signature_faults(target)
    if faults:
        raise BuildError("\n".join(faults))


def _stray_files(target: Target) -> Iterator[str]:
    for file in target.folder.rglob("*"):
        if file.suffix in (".py", ".pyc") or file.name == "tests":
            yield f"{file} is not for players."


def _sqlite_faults(target: Target) -> Iterator[str]:
    """Python has these two methods only where SQLite had them, and no save is read or written without."""
    code = b"".join(file.read_bytes() for file in target.libraries.glob("_sqlite3.*"))
    for method in ("serialize", "deserialize"):
        if f"\0{method}($self".encode() not in code:
            yield f"This build's sqlite3 has no Connection.{method}."


def _missing_libraries(target: Target) -> Iterator[str]:
    shipped = {file.name.lower() for file in target.libraries.rglob("*")}
    for file in _binaries(target):
        for name in map(str.lower, _needs(file)):
            is_system = any(fnmatch(name, pattern) for pattern in SYSTEM_LIBRARIES[target.system].split())
            if not is_system and PurePosixPath(name).name not in shipped:
                yield f"{file.name} needs {name}, which is neither in the build nor part of the system."


def _needs(file: Path) -> list[str]:
    lief.logging.disable()
    binary = lief.parse(file)
    if isinstance(binary, lief.MachO.Binary):  # A Mac library lists its own name among them.
        own = lief.MachO.LoadCommand.TYPE.ID_DYLIB
        return [library.name for library in binary.libraries if library.command != own]
    if isinstance(binary, lief.PE.Binary):  # Not those that it would load only if it came to use them.
        return [str(library.name) for library in binary.imports]
    if isinstance(binary, lief.ELF.Binary):
        return list(map(str, binary.libraries))
    raise BuildError(f"{file} is neither a program nor a library.")


def _signature_faults(target: Target) -> Iterator[str]:
    for file in _binaries(target):
        code = file.read_bytes()
        if is_mach_o(code) and not would_run(code):
            yield f"{file.name}: its signature is missing, or its page hashes are wrong."


def _binaries(target: Target) -> list[Path]:
    return [*target.programs, *(file for name in _LIBRARY_NAMES for file in target.libraries.rglob(name))]
