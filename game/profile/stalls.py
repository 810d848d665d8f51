"""What a stall keeps: the options last chosen, and its best scores."""

from collections.abc import Mapping

from game.profile.store import Store, validated

BESTS_KEPT = 5


class StallProfile:
    def __init__(self, store: Store, game: str) -> None:
        self.store = store
        self._game = game

    def choices(self) -> dict[str, str]:
        return validated(self.store.value(f"{self._game}.choices"), dict[str, str]) or {}

    def remember(self, choices: Mapping[str, str]) -> None:
        self.store.set_value(f"{self._game}.choices", dict(choices))

    def bests(self, table: str) -> list[int]:
        """Best first."""
        return [score for score, _ in self._entries(table)]

    def submit(self, table: str, score: int, *, game_id: str, lowest_wins: bool = False) -> int | None:
        """Returns the game's place, counted from 0, if it is among the best.

        A game has one entry, its best, however often it is submitted: undo must not fill the table.
        """
        sign = 1 if lowest_wins else -1
        entries = {name: points for points, name in self._entries(table)}
        entries[game_id] = sign * min(sign * score, sign * entries.get(game_id, score))
        ranked = sorted(entries, key=lambda name: sign * entries[name])[:BESTS_KEPT]
        self.store.set_value(self._key(table), [[entries[name], name] for name in ranked])
        return ranked.index(game_id) if game_id in ranked else None

    def _entries(self, table: str) -> list[tuple[int, str]]:
        return validated(self.store.value(self._key(table)), list[tuple[int, str]]) or []

    def _key(self, table: str) -> str:
        return f"{self._game}.bests.{table}"
