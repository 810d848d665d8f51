"""`pho-logic share`: a stage as one line of text."""

import argparse

from game.content.catalog import share_code
from game.content.stage import find_stage, load_stage


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a stage file, or a stage's number")


def run(arguments: argparse.Namespace) -> int:
    path = find_stage(arguments.file)
    print(share_code.encode(load_stage(path), str(path)))
    return 0
