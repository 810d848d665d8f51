"""Writes a game into the player's replays folder."""

import time

from game.content.faults import printable
from game.content.replay import Replay, dump_replay
from game.files import unused_path, write_whole
from game.flow.context import Context
from game.profile.replays import replays_folder


def export(context: Context, replay: Replay) -> None:
    folder = replays_folder(context.store)
    try:
        path = unused_path(folder / f"{replay.record.game}-{time.strftime('%Y%m%d-%H%M%S')}.yaml")
        write_whole(path, dump_replay(replay).encode())
    except OSError:
        message = context.kit.phrase("notices.not_exported", path=printable(str(folder)))
    else:
        message = context.kit.phrase("notices.exported", path=printable(str(path)))
    context.router.notices.post(message)
