"""`pho-logic replay`: plays back a recorded game."""

import argparse

from game.cli.options import add_size
from game.cli.play import play
from game.cli.wildcards import as_path
from game.content.replay import load_replay
from game.profile.store import Store
from game.session.launch import Launch


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=as_path, metavar="FILE", help="a replay, a player's or a bot's")
    add_size(parser)


def run(arguments: argparse.Namespace) -> int:
    replay = load_replay(arguments.file)
    # The save is claimed only if the player goes on from the replay to a game.
    return play(replay.record.game, arguments.size, Store(), launch=Launch(replay=replay))
