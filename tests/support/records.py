"""Writes any game down and plays it again, through its GameSpec."""

import yaml

from game.content.games import GAMES, spec_of


def record_of(game):
    (spec,) = (spec for spec in map(spec_of, GAMES) if isinstance(game, spec.new_game))
    return spec.record(game)


def restore(record):
    return spec_of(record.game).restore(record)


def as_text(replay):
    """A replay file's values, however they are quoted and laid out."""
    return yaml.load(replay, yaml.BaseLoader)
