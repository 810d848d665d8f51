"""The flags that `play` and `shot` share."""

import argparse
import re

from game.content.games import GAMES, STALLS
from game.content.paths import STAGES
from game.session.launch import Launch

_SIDES = range(200, 8193)

PLAYABLE = (*GAMES, "journey")


def add_size(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--size", type=_size, metavar="WxH", help="in pixels, such as 1280x720")


def add_launch(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--stage", metavar="N|FILE", help="a stage's number, or a stage file")
    parser.add_argument("--level", metavar="NAME|FILE", help="a stall's level, or a level file")
    parser.add_argument("--seed", type=_seed, metavar="S", help="the same seed gives the same game")
    add_size(parser)


def launch_for(game: str, arguments: argparse.Namespace) -> Launch:
    from game.content.stage import find_stage, load_stage  # Imported late, to shorten start-up.

    if arguments.stage is not None and game in STALLS:
        arguments.parser.error("--stage is for the campaign and the Journey; a stall has --level")
    if arguments.level is not None and game not in STALLS:
        arguments.parser.error("--level is for a stall; the campaign has --stage")
    stage = None if arguments.stage is None else find_stage(arguments.stage, game)
    if stage:
        load_stage(stage)  # Its faults are reported before any window opens.
    return Launch(stage=stage, level=arguments.level, seed=arguments.seed)


def route_for(game: str, launch: Launch) -> str:
    """A stage of the Journey is always played as part of it, with its belt and its rewards."""
    return (
        "journey"
        if launch.stage and launch.stage.parent.resolve() == (STAGES / "journey").resolve()
        else game
    )


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if not match or int(match[1]) not in _SIDES or int(match[2]) not in _SIDES:
        raise argparse.ArgumentTypeError(
            f"give a size such as 1280x720, each side {_SIDES[0]} to {_SIDES[-1]}"
        )
    return int(match[1]), int(match[2])


def _seed(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,18}", text.strip()):
        raise argparse.ArgumentTypeError("give a whole number of at most 18 digits")
    return int(text)
