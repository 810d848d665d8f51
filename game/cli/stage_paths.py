"""The stages that the paths on a command line mean."""

import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.cli.wildcards import expand
from game.content.campaign.spec import STAGE
from game.content.catalog.folders import is_folder
from game.content.catalog.pack import is_pack_file
from game.content.checking import files_in, kind_of
from game.content.faults import ContentError, Fault
from game.content.stage import Stage, find_stage, load_stage
from game.errors import UserError


def load_stages(words: Sequence[str]) -> tuple[dict[str, Stage], bool]:
    """The valid stages by file, and whether all were valid. A broken one does not hold up the rest."""
    stages: dict[str, Stage] = {}
    errors: list[UserError] = []
    for path in expand(map(os.path.expanduser, words)):
        try:
            files = list(_stage_files(path, errors))
        except UserError as error:
            errors.append(error)
            continue
        for file in files:
            try:
                stages[str(file)] = load_stage(file)
            except ContentError as error:
                errors.append(error)
    if not (stages or errors):
        errors.append(UserError("A pack.yaml is not a stage. Give its folder instead."))
    for message in dict.fromkeys(map(str, errors)):
        print(message, file=sys.stderr)
    return stages, not errors


def _stage_files(path: Path, errors: list[UserError]) -> Iterator[Path]:
    if is_folder(path):
        unreadable: list[Fault] = []
        files = [file for file in files_in(path, unreadable) if _may_be_a_stage(file)]
        if unreadable:
            errors.append(ContentError(unreadable))
        elif not files:
            raise ContentError([Fault(str(path), 0, "there is no stage file in it", "Check the path.")])
        yield from files
    elif not is_pack_file(path):  # A wildcard brings it along with its stages.
        yield find_stage(str(path)) if str(path).isdecimal() else path


def _may_be_a_stage(file: Path) -> bool:
    try:
        return kind_of(file) is STAGE
    except ContentError:
        return True  # Loading it will say what is wrong.
