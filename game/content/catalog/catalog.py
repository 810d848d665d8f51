"""Every pack that the map shows: those that ship, and then the player's own."""

import os
import zlib
from pathlib import Path

from game.content.catalog.folders import folders_in
from game.content.catalog.pack import PACK_FILES, STALL_FOLDERS, Pack, PackStage, load_pack, stage_name
from game.content.faults import ContentError, Fault, quoted
from game.content.paths import STAGES, natural_key

CAMPAIGN = "campaign"
JOURNEY = "journey"
"""The id of the Journey's pack, and also the name of its saved game and of its route."""
OWN = "own"
"""The pack of the files that lie directly in the player's folder. Its subfolders are `own/NAME`."""


def campaign_pack() -> Pack:
    return load_pack(STAGES / CAMPAIGN, CAMPAIGN)


class Catalog:
    """A pack that cannot be used is left out, and `faults` says why."""

    def __init__(self, own_folder: Path) -> None:
        self.campaign = campaign_pack()
        self.packs = [self.campaign]
        self.own_packs: list[Pack] = []
        """Those in the player's folder, with any that has a name and no stage yet."""
        self.faults: list[Fault] = []
        self._by_folder = {(STAGES / CAMPAIGN).resolve(): self.campaign}
        shipped = sorted({path.parent for name in PACK_FILES for path in STAGES.glob(f"*/{name}")})
        for folder in shipped:
            self._add(folder, folder.name)
        for folder in sorted(folders_in(own_folder, self.faults), key=natural_key):
            below = folder.relative_to(own_folder)
            if not any(part.lower() in STALL_FOLDERS for part in below.parts):
                pack = self._add(folder, Path(OWN, below).as_posix())
                self.own_packs += [pack] if pack and (pack.stages or pack.name) else []
        self.packs.sort(key=lambda pack: (pack is not self.campaign, pack.order))
        self.own_packs.sort(key=lambda pack: pack.order)
        self.journey = next((pack for pack in self.packs if pack.id == JOURNEY), None)
        self._by_id = {stage.id: (pack, stage) for pack in self.packs for stage in pack.stages}

    def find(self, stage_id: str) -> tuple[Pack, PackStage] | None:
        return self._by_id.get(stage_id)

    def id_of(self, path: Path) -> str:
        """Of any stage file. One outside the packs is known by its folder."""
        folder = path.parent.resolve()
        if pack := self._by_folder.get(folder):
            prefix = pack.id
        elif folder.is_relative_to(STAGES.resolve()):
            prefix = folder.relative_to(STAGES.resolve()).as_posix()
        else:
            prefix = f"{folder.name}-{zlib.crc32(os.fsencode(folder)):08x}"
        return f"{prefix}/{stage_name(path.name)}"

    def _add(self, folder: Path, default_id: str) -> Pack | None:
        if folder.resolve() in self._by_folder:
            return None
        try:
            pack = load_pack(folder, default_id)
            if any(other.id == pack.id for other in self.packs):
                cause = f"another pack has the id {quoted(pack.id)}, and they would share their results"
                raise ContentError([Fault(str(folder), 0, cause, "Give it another id in its pack.yaml.")])
        except ContentError as error:
            self.faults += error.faults
            return None
        self._by_folder[folder.resolve()] = pack
        if pack.stages:
            self.packs.append(pack)
        return pack
