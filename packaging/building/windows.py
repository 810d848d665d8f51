"""What a Windows build needs after freezing."""

import sys

import lief

from building.target import Target


def link_to_shipped_python(target: Target) -> None:
    """The modules of copykitten and Prism ask for python3.dll, which Panda3D does not bring.

    That library only forwards each call to the one that is shipped.
    """
    config = lief.PE.Builder.config_t()
    config.imports = True
    for path in target.libraries.rglob("*.pyd"):
        module = lief.PE.parse(path)
        if module and (library := module.get_import("python3.dll")):
            library.name = f"python3{sys.version_info.minor}.dll"
            module.write(str(path), config)
