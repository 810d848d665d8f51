"""`pho-logic deal`: prints deals with their solutions, a line of JSON for each."""

import argparse
import json
from collections.abc import Callable
from functools import partial

from game.cli.streams import output_is_lost
from game.content.levels import all_levels, find_level
from game.content.link.level import LevelFile as LinkLevel
from game.content.link.tuning import LinkTuning
from game.content.tray.level import LevelFile as TrayLevel
from game.profile.store import data_folder
from game.rules.link import LinkGame
from game.rules.tray import Deal, Drop


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", choices=("tray", "link"))
    parser.add_argument("--level", required=True, metavar="NAME|FILE")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the first deal's seed (default: 0)")
    parser.add_argument("--count", type=int, default=1, metavar="N", help="how many deals (default: 1)")
    parser.add_argument("--fall", action="store_true", help="link only: tiles fall into the gaps")


def run(arguments: argparse.Namespace) -> int:
    if arguments.count < 0:
        arguments.parser.error("--count cannot be negative")
    if arguments.fall and arguments.game != "link":
        arguments.parser.error("--fall is for link; on the tray, tiles always fall")
    deal = _dealer(arguments.game, arguments.level, fall=arguments.fall)
    for seed in range(arguments.seed, arguments.seed + arguments.count):
        dealt = deal(seed)
        solution = [_written(move) for move in dealt.solution]
        print(json.dumps({"seed": seed, "board": dealt.rows, "solution": solution}), flush=True)
        if output_is_lost():
            break
    return 0


def _written(move: object) -> object:
    return {"drop": move.kind, "column": move.column} if isinstance(move, Drop) else move


def _dealer(game: str, level: str, *, fall: bool) -> Callable[[int], Deal | LinkGame]:
    name, path = find_level(game, level, all_levels(game, data_folder() / "stages"))
    if game == "tray":
        return TrayLevel.load(path).deal
    return partial(LinkGame, LinkTuning.load().setup(name, LinkLevel.load(path), fall=fall))
