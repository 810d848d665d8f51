"""`pho-logic replay`: plays back a recorded game."""

import argparse
from pathlib import Path

from game.cli.options import add_size
from game.cli.play import play
from game.content.replay import load_replay
from game.profile.store import Store
from game.screens.launch import Launch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a replay, a player's or a bot's")
    add_size(parser)


def run(arguments: argparse.Namespace) -> int:
    replay = load_replay(arguments.file)
    return play(replay.record.game, arguments.size, Store.open(), launch=Launch(replay=replay))
