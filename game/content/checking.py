"""Every kind of YAML file that the game reads: how to recognise it, and how to check it."""

import json
import re
from pathlib import Path

from game.content.archive import is_zip
from game.content.campaign.generator.motifs import Motifs
from game.content.campaign.generator.names import Names
from game.content.campaign.generator.outlines import Outlines
from game.content.campaign.generator.tuning import GeneratorTuning
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.campaign.spec import STAGE, CampaignReplay
from game.content.catalog.folders import folders_in, is_folder
from game.content.catalog.pack import PackFile, is_pack_file
from game.content.common.levels import NamedLevel
from game.content.common.spec import FileKind
from game.content.daily import DailyTuning
from game.content.faults import ContentError, Fault, LimitError, listed
from game.content.games import GAMES, roles_of, spec_of
from game.content.levels import refuse_duplicate_name, stall_of
from game.content.paths import ASSETS, STAGES, natural_key, yaml_names
from game.content.reader.document import read
from game.content.reader.shapes import shape_of
from game.content.reader.text import read_bytes
from game.content.replay import load_replay
from game.content.ui.controls import Controls
from game.content.ui.help import Help, load_help
from game.content.ui.layout import load_layout
from game.content.ui.layout_model import Layout
from game.content.ui.looks import LooksFile
from game.content.ui.market import MarketTuning
from game.content.ui.motion import Motion
from game.content.ui.pieces import Pieces
from game.content.ui.quality import Quality
from game.content.ui.sound import SoundTuning
from game.content.ui.strings import StringsFile
from game.content.ui.theme import Theme

PACK = FileKind("pack", None, PackFile, PackFile.load)
REPLAY = FileKind("replay", None, CampaignReplay, load_replay)
KINDS = (
    *(kind for game in GAMES for kind in spec_of(game).file_kinds),
    FileKind("layout", "assets/layouts/*", Layout, lambda path: load_layout(path, roles_of(path.stem))),
    FileKind("strings", "assets/strings/*", StringsFile, StringsFile.load),
    FileKind("help", "assets/help/*", Help, load_help),
    FileKind.of_tuning(Controls),
    FileKind.of_tuning(DailyTuning),
    FileKind.of_tuning(MarketTuning),
    FileKind.of_tuning(Motion),
    FileKind.of_tuning(Quality),
    FileKind.of_tuning(Pieces),
    FileKind.of_tuning(Theme),
    FileKind.of_tuning(SoundTuning),
    FileKind.of_tuning(PlaytestTuning),
    FileKind.of_tuning(GeneratorTuning),
    FileKind.of_tuning(Outlines),
    FileKind.of_tuning(Motifs),
    FileKind.of_tuning(Names),
    FileKind("looks", "assets/looks/*", LooksFile, LooksFile.load),
    PACK,
    REPLAY,
)
SHIPPED = (STAGES, ASSETS)
_REPLAY_KEY = re.compile(r"^game *:", re.IGNORECASE | re.MULTILINE)


def check_file(path: Path) -> object:
    """What the file holds. Raises ContentError with all its faults."""
    content = kind_of(path).load(path)
    if isinstance(content, NamedLevel):
        refuse_duplicate_name(path.absolute())
    return content


def kind_of(path: Path) -> FileKind:
    if is_pack_file(path):
        return PACK
    levels = f"{stall_of(path)}_level"
    for kind in KINDS:
        if kind.name == levels or (kind.path_pattern and path.absolute().match(kind.path_pattern)):
            return kind
    try:
        document = read(path)
    except LimitError:
        start = read_bytes(path)
        if _REPLAY_KEY.search(start.decode(json.detect_encoding(start), "replace")):
            return REPLAY  # Its limits are larger.
        raise
    if not isinstance(document.data, dict):
        return STAGE  # Every kind gives the same fault for it.
    keys = list(document.data)
    if "schemaVersion" in keys:
        cause = "this is a stage file of the original game"
        raise ContentError([document.fault((), cause, "Convert it with `pho-logic import`.")])
    if set(keys) <= {"version", "name"}:
        return STAGE  # One that is only begun. As a pack or a file of looks, it would pass.
    best = max(KINDS, key=lambda kind: _likeness(kind, keys))
    if any(map(shape_of(best.model).spelling, keys)):
        return best
    cause = f"its keys are not those of any {listed(kind.name for kind in KINDS)} file"
    raise ContentError([document.fault((), cause, "Check that it is the right file.")])


def files_in(path: Path, faults: list[Fault] | None = None) -> list[Path]:
    """The path itself or, for a folder or a zip, the YAML files anywhere below it that are not hidden.

    A part that cannot be read goes into `faults`, and does not hold up the rest.
    """
    if not is_folder(path):
        return [path]
    files = [folder / name for folder in folders_in(path, faults) for name in yaml_names(folder)]
    if not files and not faults:
        cause = f"this {'zip' if is_zip(path) else 'folder'} has no YAML file"
        raise ContentError([Fault(str(path), 0, cause, "Check the path.")])
    return sorted(files, key=natural_key)


def _likeness(kind: FileKind, keys: list[str]) -> tuple[int, int]:
    """The most known keys win, and then the fewest missing ones."""
    known = list(filter(None, map(shape_of(kind.model).spelling, keys)))
    missing = sum(field.is_required() and key not in known for key, field in kind.model.model_fields.items())
    return len(known), -missing
