"""Writes a game into the player's replays folder."""

import itertools
import time

from game.content.faults import printable
from game.content.replay import Replay, dump_replay
from game.flow.context import Context


def export(context: Context, replay: Replay) -> None:
    folder = context.store.folder / "replays"
    stem = f"{replay.record.game}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.yaml" for number in itertools.count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = next(folder / name for name in names if not (folder / name).exists())
        path.write_text(dump_replay(replay), encoding="utf-8")
    except OSError:
        message = context.kit.phrase("notices.not_exported", path=printable(str(folder)))
    else:
        message = context.kit.phrase("notices.exported", path=printable(str(path)))
    context.router.notices.tell(message)
