"""What a Linux build needs after freezing."""

import lief

from building.target import Target


def use_installed_sqlite(target: Target) -> None:
    """Panda3D's `_sqlite3` asks for libsqlite3.so, a name that only a developer's machine has."""
    path = target.libraries / "_sqlite3.so"
    module = lief.ELF.parse(path)
    if module and (library := module.get_library("libsqlite3.so")):
        library.name = "libsqlite3.so.0"
        module.write(str(path))
