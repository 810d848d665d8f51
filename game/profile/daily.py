"""What is saved of Today's market. All of it is kept under the challenge's date, and never the clock's."""

from datetime import date
from typing import Annotated

from pydantic import Field

from game.profile.store import Store, valid_entries, validated

_RESULTS, _STAGES, _LATEST = "daily.results", "daily.stages", "daily.latest"
_STAGES_KEPT = 31
MOST_STARS = 3
_Stars = Annotated[int, Field(ge=1, le=MOST_STARS)]


def daily_slot(day: date, game: str) -> str:
    """Each challenge has a saved game of its own, so it displaces no other."""
    return f"daily/{day.isoformat()}/{game}"


class DailyProfile:
    def __init__(self, store: Store) -> None:
        self.store = store

    def results(self) -> dict[str, dict[str, int]]:
        """A date in ISO form → game → its best stars. Only challenges that are done."""
        return valid_entries(self.store.value(_RESULTS), dict[str, _Stars])

    def stars(self) -> int:
        """Each challenge counts once, with its best."""
        return sum(sum(day.values()) for day in self.results().values())

    def record(self, day: date, game: str, stars: int) -> bool:
        """Returns whether it is a new best."""
        results = self.results()
        bests = results.setdefault(day.isoformat(), {})
        if is_better := stars > bests.get(game, 0):
            bests[game] = stars
            self.store.set_value(_RESULTS, results)
        return is_better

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
