"""What is saved of Today's market. All of it is kept under the challenge's date, and never the clock's."""

from datetime import date

from game.profile.store import Store, valid_entries, validated

_RESULTS, _STARS, _STAGES, _LATEST = "daily.results", "daily.stars", "daily.stages", "daily.latest"
_STAGES_KEPT = 31


def daily_slot(day: date, game: str) -> str:
    """Each challenge has a saved game of its own, so it displaces no other."""
    return f"daily/{day.isoformat()}/{game}"


class DailyProfile:
    def __init__(self, store: Store) -> None:
        self.store = store

    def results(self) -> dict[str, dict[str, int]]:
        """A date in ISO form → game → its best rank, from 1 to 3. Only challenges that are done."""
        return valid_entries(self.store.value(_RESULTS), dict[str, int])

    def stars(self) -> int:
        return validated(self.store.value(_STARS), int) or 0

    def record(self, day: date, game: str, rank: int, stars: int) -> bool:
        """Returns whether it is newly done. Only then does it earn its stars."""
        results = self.results()
        ranks = results.setdefault(day.isoformat(), {})
        before = ranks.get(game, 0)
        if rank > before:
            ranks[game] = rank
            self.store.set_value(_RESULTS, results)
            self.store.set_value(_STARS, self.stars() + (0 if before else stars))
        return rank > 0 and not before

    def is_waiting(self, day: date, game: str) -> bool:
        saved = self.store.saved_game(daily_slot(day, game))
        return saved is not None and saved.in_progress

    def last_open_day(self, today: date) -> date:
        """A day that has been played stays open, though the clock or the time zone goes back."""
        return max(today, validated(self.store.value(_LATEST), date) or today)

    def note_played(self, day: date) -> None:
        self.store.set_value(_LATEST, self.last_open_day(day).isoformat())

    def stage_text(self, day: date) -> str | None:
        return valid_entries(self.store.value(_STAGES), str).get(day.isoformat())

    def keep_stage(self, day: date, text: str) -> None:
        """Only the latest are kept. An older one is made again, the same."""
        stages = [*valid_entries(self.store.value(_STAGES), str).items(), (day.isoformat(), text)]
        self.store.set_value(_STAGES, dict(stages[-_STAGES_KEPT:]))
