"""A campaign stage in play."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from game.content.campaign.lesson import LessonStep
from game.content.campaign.spec import spec
from game.content.campaign.tuning import CampaignTuning
from game.content.catalog.catalog import Catalog
from game.content.catalog.pack import Pack, PackStage
from game.content.replay import Replay
from game.content.stage import Stage, load_stage
from game.content.ui.strings import LANGUAGES
from game.errors import UserError
from game.profile.attempts import attempt_of, extra_moves_in
from game.profile.campaign import CampaignProfile
from game.profile.stages import StageProfile
from game.profile.store import JSON, SavedGame, validated
from game.rules.campaign import Booster, CampaignGame, Event, Move, Outcome, Swap, Tap, parse_move
from game.session.base import Session
from game.session.launch import Launch


def best_move(game: CampaignGame, moves: Iterable[Swap | Tap] | None = None) -> Swap | Tap | None:
    """The move whose first pass does most for the goals. It is found without a look at the coming refills."""

    def worth(move: Swap | Tap) -> tuple[int, int, int]:
        outlook = game.outlook(move)
        for_goals = outlook.needed + 2 * (outlook.goal_hits + outlook.descent + len(outlook.made))
        return for_goals, outlook.other_hits, outlook.tiles

    return max(game.legal_moves() if moves is None else moves, key=worth, default=None)


def replay_of(saved: SavedGame) -> Replay:
    return Replay(saved.record, _title_in(saved.about))


class CampaignSession(Session[CampaignGame, Move, Event, CampaignTuning]):
    spec = spec
    TUNING = CampaignTuning
    TEACHES_BASICS: ClassVar[bool] = True
    """The cat explains swaps and specials as they first appear."""

    @property
    def profile(self) -> StageProfile:
        return CampaignProfile(self.store, self.tuning.boost, self.services.now)

    @property
    def pack(self) -> Pack:
        """Where a game starts that names no stage."""
        return self.catalog.campaign

    @property
    def title(self) -> Mapping[str, str]:
        return self.launch.replay.title if self.launch.replay else _title_in(self.about)

    @property
    def stage_id(self) -> str:
        return str(self.about.get("stage", ""))

    @property
    def listing(self) -> tuple[Pack, PackStage] | None:
        """Where its stage is in the catalog, if it is there."""
        return self.catalog.find(self.stage_id)

    @property
    def next_stage(self) -> PackStage | None:
        later = self.listing[0].stages[self.listing[1].number :] if self.listing else ()
        return later[0] if later else None

    @property
    def is_arena(self) -> bool:
        return bool(self.about.get("arena"))

    @property
    def fixed_seed(self) -> int | None:
        """If the stage always deals the same game."""
        return validated(self.about.get("fixed_seed"), int)

    @property
    def star_thresholds(self) -> tuple[int, int] | None:
        """The moves that must be left for two stars and for three, if the stage gives stars."""
        return validated(self.about.get("stars"), tuple[int, int])

    @property
    def stars(self) -> int:
        """What the game has won, or 0."""
        return self.stars_with(self.game.moves_left) if self.game.outcome is Outcome.WON else 0

    @property
    def lesson_step(self) -> LessonStep | None:
        """Of the stage's own lesson, while the player has followed it."""
        steps, history = (
            validated(self.about.get("lesson"), list[tuple[dict[str, str], str | None]]),
            self.game.history,
        )
        if not steps or len(history) >= len(steps):
            return None
        moves = [move and parse_move(move) for _, move in steps]
        if not all(
            scripted and set(made) == set(scripted) for made, scripted in zip(history, moves, strict=False)
        ):
            return None
        text, move = steps[len(history)][0], moves[len(history)]
        if isinstance(move, Swap | Tap):
            return LessonStep(text, move) if self.game.is_legal(move) else None
        return LessonStep(text, None)

    @property
    def is_helped(self) -> bool:
        """A win would not be gold."""
        return bool(self.game.tally.boosters or extra_moves_in(self.game) or self.about.get("hinted"))

    @property
    def can_earn_gold(self) -> bool:
        """Whether help would now give up a gold lantern that could still be won."""
        result = self.profile.results().get(self.stage_id)
        return not (self.is_helped or (result and result.gold))

    @property
    def hint_costs_gold(self) -> bool:
        return False

    def stars_with(self, moves_left: int) -> int:
        """Extra moves do not count as left."""
        thresholds, spare = self.star_thresholds, moves_left - extra_moves_in(self.game)
        return 1 + sum(spare >= least for least in thresholds) if thresholds else 0

    def idle_hint(self) -> Swap | Tap | None:
        return best_move(self.game)

    def ask_for_hint(self) -> Swap | Tap | None:
        return best_move(self.game)

    def finale(self) -> tuple[Event, ...] | None:
        """Call this once, after the move that won. None if the stage has fireworks instead."""
        return self.game.finale(self.tuning.finale_specials) if self.stars else None

    def restart_launch(self) -> Launch:
        launch, path = super().restart_launch(), self._path()
        return replace(launch, stage=path, saved_stage=None if path else self._saved())

    def _reload(self, paths: Collection[Path]) -> bool:
        path = self._path()
        if path is None or path not in paths:
            return False
        self.game = self._deal(path, self.game.seed)
        return True

    def _prepare(self) -> None:
        self.catalog = Catalog(self.store.folder / "stages")

    def _path(self) -> Path | None:
        return self.launch.stage or (self.listing and self.listing[1].path)

    def _new_game(self, seed: int) -> CampaignGame:
        if saved := self.launch.saved_stage:
            self.about = {
                name: saved.about.get(name)
                for name in ("stage", "name", "arena", "fixed_seed", "stars", "lesson")
            }
            return CampaignGame(spec.setup_of(saved.record), self._seed_or_fixed(seed))
        if stage := self.launch.given_stage:
            return self._deal_stage(stage, "", seed)
        return self._deal(self.launch.stage or self._next_to_play(), seed)

    def _next_to_play(self) -> Path:
        if not self.pack.stages:
            raise UserError("The campaign has no stage. Install Pho Logic again.")
        return (self.profile.next_stage(self.pack) or self.pack.stages[0]).path

    def _deal(self, path: Path, seed: int) -> CampaignGame:
        return self._deal_stage(self.library.get(load_stage, path), self.catalog.id_of(path), seed)

    def _deal_stage(self, stage: Stage, stage_id: str, seed: int) -> CampaignGame:
        known_as = {"stage": stage_id, "name": dict(stage.name)}
        self.about = {**known_as, "arena": stage.arena, "fixed_seed": stage.seed, "stars": stage.stars}
        self.about["lesson"] = [(dict(step.text), step.move and str(step.move)) for step in stage.lesson]
        return CampaignGame(stage.setup, self._seed_or_fixed(seed))

    def _seed_or_fixed(self, seed: int) -> int:
        return seed if self.fixed_seed is None or self.launch.seed is not None else self.fixed_seed

    def _is_launched(self) -> bool:
        """A designer who has edited a stage wants the new one, not the game left on the old."""
        if (path := self.launch.stage) is None:
            return True
        setup = self.library.get(load_stage, path).setup
        return self.stage_id == self.catalog.id_of(path) and self.game.setup == setup

    def _apply(self, move: Move) -> tuple[Event, ...]:
        if isinstance(move, Booster):
            self.profile.spend(move.special)
        events = self.game.play(move)
        self.about["ended_at"] = self.services.now()
        self.about.setdefault("started_at", self.about["ended_at"])
        if self.is_finished:
            self._log()
        return events

    def _give_up(self) -> None:
        """It is logged, and is not a loss."""
        self._log()

    def _log(self) -> None:
        times = (float(self.about.get(name) or 0) for name in ("started_at", "ended_at"))
        attempt = attempt_of(self.game, self.stage_id, *times)
        self.profile.log(
            replace(attempt, hinted=bool(self.about.get("hinted")), stars=self.stars), self._saved()
        )


def _title_in(about: Mapping[str, JSON]) -> dict[str, str]:
    names = validated(about.get("name"), dict[str, str]) or {}
    return {language: names.get(language, str(about.get("stage"))) for language in LANGUAGES}
