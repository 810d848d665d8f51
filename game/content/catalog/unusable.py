"""The files in the player's folder that the game cannot use, each with its cause."""

from pathlib import Path

from game.content.archive import is_hidden, is_zip
from game.content.campaign.stage_file import load_stage
from game.content.catalog.catalog import Catalog
from game.content.catalog.folders import folders_in, is_folder
from game.content.faults import ContentError, Fault
from game.content.paths import is_yaml, names_in, yaml_names

MOST_FAULTS = 50
_DESKTOP_FILES = ("desktop.ini", "thumbs.db")
_NOT_A_PACK = "this is not a stage (.yaml), a folder or a .zip"


def unusable_files(own_folder: Path) -> list[Fault]:
    """The first fault of each, up to MOST_FAULTS."""
    catalog = Catalog(own_folder)
    faults = {fault.file: fault for fault in reversed(catalog.faults)}
    for path in (own_folder / name for name in names_in(own_folder)):
        if str(path) in faults or is_hidden(path.name) or path.name.lower() in _DESKTOP_FILES:
            continue
        if is_zip(path) and not any(map(yaml_names, folders_in(path))):
            faults[str(path)] = Fault(
                str(path), 0, "this zip has no stage", "Zip the folder that has the YAML files."
            )
        elif not (is_yaml(path.name) or is_folder(path)):
            faults[str(path)] = Fault(str(path), 0, _NOT_A_PACK, "Unpack, rename or remove it.")
    for stage in (stage for pack in catalog.own_packs for stage in pack.stages):
        if len(faults) >= MOST_FAULTS:
            break
        try:
            load_stage(stage.path)
        except ContentError as error:
            faults[str(stage.path)] = error.faults[0]
    return list(ContentError(faults.values()).faults[:MOST_FAULTS])
