"""What a stall keeps: the options last chosen, its best scores and its medals."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from game.content.common.levels import is_shipped
from game.content.common.medals import Medal
from game.profile.stages import StageProfile
from game.profile.store import Store, valid_entries, validated

BESTS_KEPT = 5


class Best(NamedTuple):
    """An entry of the records."""

    score: int
    game_id: str
    tiebreaks: tuple[int, ...] = ()
    """They order equal scores, lowest first. An entry without them comes last."""
    helped: bool = False


class StallProfile:
    def __init__(self, store: Store, game: str) -> None:
        self.store = store
        self._game = game

    def choices(self) -> dict[str, str]:
        return validated(self.store.value(f"{self._game}.choices"), dict[str, str]) or {}

    def remember(self, choices: Mapping[str, str]) -> None:
        self.store.set_value(f"{self._game}.choices", dict(choices))

    def loose_files(self) -> dict[str, Path]:
        """Name → file, of the level last played from outside the stall's folders, if it is still there."""
        saved = valid_entries(self.store.value(f"{self._game}.loose_file"), str)
        return {name: Path(path) for name, path in saved.items() if os.path.lexists(path)}

    def remember_file(self, level: str, path: Path) -> None:
        self.store.set_value(f"{self._game}.loose_file", {level: str(path)})

    def records(self, table: str) -> list[Best]:
        """Best first."""
        return validated(self.store.value(self._key(table)), list[Best]) or []

    def bests(self, table: str) -> list[int]:
        return [best.score for best in self.records(table)]

    def submit(
        self,
        table: str,
        score: int,
        *,
        game_id: str,
        lowest_wins: bool = False,
        tiebreaks: tuple[int, ...] = (),
        helped: bool = False,
    ) -> int | None:
        """Returns the game's place, counted from 0, if it is among the best.

        A game has one entry, its best, however often it is submitted: undo must not fill the table.
        """

        def rank(best: Best) -> tuple[object, ...]:
            return best.score if lowest_wins else -best.score, not best.tiebreaks, best.tiebreaks, best.helped

        entries: dict[str, Best] = {}
        for best in sorted([*self.records(table), Best(score, game_id, tiebreaks, helped)], key=rank):
            entries.setdefault(best.game_id, best)
        ranked = list(entries)[:BESTS_KEPT]
        self.store.set_value(self._key(table), [entries[name] for name in ranked])
        return ranked.index(game_id) if game_id in ranked else None

    def medals(self) -> dict[str, Medal]:
        """Level → its best."""
        return valid_entries(self.store.value(f"{self._game}.medals"), Medal)

    def award(self, level: str, medal: Medal) -> bool:
        """Returns whether it is better than the level had."""
        medals = self.medals()
        if is_better := medal > medals.get(level, Medal.NONE):
            self.store.set_value(f"{self._game}.medals", {**medals, level: int(medal)})
        return is_better

    def stars(self) -> int:
        """A player's own levels earn none, since they can be made as easy as one likes."""
        return sum(medal for level, medal in self.medals().items() if is_shipped(level))

    @property
    def is_taught(self) -> bool:
        """Kept with the campaign's lessons, so that the settings bring them all back together."""
        return self._game in StageProfile(self.store).taught()

    def mark_taught(self) -> None:
        StageProfile(self.store).mark_taught(self._game)

    def _key(self, table: str) -> str:
        return f"{self._game}.bests.{table}"
