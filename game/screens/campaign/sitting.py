"""One game of one stage: where it came from, and how its moves are saved."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from game.content.library import Library
from game.content.replay import Replay
from game.content.stage import Stage, campaign_paths, load_stage
from game.profile.campaign import CampaignProfile
from game.profile.store import SavedGame
from game.rules.campaign import CampaignGame, Event, Move
from game.rules.campaign.records import record_of, restore
from game.screens.launch import Launch


@dataclass(frozen=True)
class Sitting:
    game: CampaignGame
    key: str
    """How the profile knows its stage."""
    name: Mapping[str, str]
    arena: bool = False
    path: Path | None = None
    fixed_seed: int | None = None
    """If the stage always deals the same game."""

    @property
    def number(self) -> int | None:
        return int(self.key) if self.key.isdecimal() else None

    def play(self, move: Move, profile: CampaignProfile) -> tuple[Event, ...]:
        about = {"name": dict(self.name), "arena": self.arena, "path": self.path and str(self.path)}
        return profile.play(self.game, move, self.key, about)

    def replay(self) -> Replay:
        return Replay(record_of(self.game), self.name)


def key_of(path: Path) -> str:
    shipped = [stage.resolve() for stage in campaign_paths()]
    return str(shipped.index(path.resolve()) + 1) if path.resolve() in shipped else f"file:{path.name}"


def begin(launch: Launch, profile: CampaignProfile, library: Library, seed: int) -> Sitting:
    if launch.replay:
        return Sitting(restore(replace(launch.replay.record, moves=())), "replay", launch.replay.title)
    waiting = None if launch.fresh or launch.seed is not None else profile.waiting()
    if waiting and launch.stage is None:
        return resumed(waiting)
    paths = campaign_paths()
    path = launch.stage or paths[(profile.first_not_won(len(paths)) or 1) - 1]
    stage = library.get(load_stage, path)
    if waiting and continues(waiting, path, stage):
        return replace(resumed(waiting), fixed_seed=stage.seed)
    game = CampaignGame(stage.setup, seed if stage.seed is None or launch.seed is not None else stage.seed)
    return Sitting(game, key_of(path), stage.name, stage.arena, path.resolve(), stage.seed)


def continues(saved: SavedGame, path: Path, stage: Stage) -> bool:
    """A designer who has edited a stage wants the new one, not the game left on the old."""
    return saved.about["stage"] == key_of(path) and resumed(saved).game.setup == stage.setup


def resumed(saved: SavedGame) -> Sitting:
    about, key = saved.about, str(saved.about["stage"])
    names, path = about.get("name"), about.get("path")
    name = {
        language: str(names.get(language, key)) if isinstance(names, dict) else key
        for language in ("en", "vi")
    }
    paths = campaign_paths()
    if key.isdecimal() and 1 <= int(key) <= len(paths):
        path = str(paths[int(key) - 1])  # The game may have been moved since.
    return Sitting(
        restore(saved.record),
        key,
        name,
        bool(about.get("arena")),
        Path(path) if isinstance(path, str) else None,
    )
