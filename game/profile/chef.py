"""What Chef's choice keeps: the player's level, and a stage in stock for each label."""

from contextlib import suppress

from game.content.campaign.chef_tuning import ChefTuning, first_stage_of
from game.content.faults import ContentError
from game.content.stage import Difficulty, Stage, dump_stage, load_stage, parse_stage
from game.profile.stages import StageProfile
from game.profile.store import JSON, Store, valid_entries, validated
from game.rules.campaign.obstacles import OBSTACLES

_CHOICE, _POINTS, _WINS = "chef.choice", "chef.points", "chef.wins"
_STOCK, _LAST, _MET = "chef.stock", "chef.last_stage", "chef.met"
_LABELS = tuple(Difficulty)


def saved_stage(text: JSON) -> Stage | None:
    """A stage that the save holds as the text of its file."""
    with suppress(ContentError):
        return parse_stage(text, "the save") if isinstance(text, str) and text else None
    return None


class ChefProfile:
    def __init__(self, store: Store, tuning: ChefTuning) -> None:
        self.store, self._tuning = store, tuning

    def choice(self) -> Difficulty | None:
        """None while the difficulty follows the player's results."""
        return validated(self.store.value(_CHOICE), Difficulty)

    def choose(self, label: Difficulty | None) -> None:
        self.store.set_value(_CHOICE, label)

    def label(self) -> Difficulty:
        """Of the next stage."""
        return self.choice() or _LABELS[self._points() // self._tuning.points_a_label]

    def wins(self) -> int:
        return validated(self.store.value(_WINS), int) or 0

    def note_result(self, *, won: bool) -> None:
        self.store.set_value(_WINS, self.wins() + won)
        if self.choice() is None:
            change = self._tuning.points_for_a_win if won else -self._tuning.points_for_a_loss
            self.store.set_value(_POINTS, self._points() + change)

    def obstacles_met(self) -> tuple[str, ...]:
        """Those whose lesson the player has had. They stay met when the settings bring the lessons back."""
        known = {*StageProfile(self.store).taught(), *(validated(self.store.value(_MET), list[str]) or ())}
        met = tuple(obstacle.name for obstacle in OBSTACLES if obstacle.name in known)
        self.store.set_value(_MET, met)
        return met

    def in_stock(self, label: Difficulty) -> Stage | None:
        stock = valid_entries(self.store.value(_STOCK), str)
        return saved_stage(stock[label]) if label in stock else load_stage(first_stage_of(label))

    def lacking(self) -> list[Difficulty]:
        """The labels that need a stage made, the nearest to the player's first."""
        stock, place = valid_entries(self.store.value(_STOCK), str), _LABELS.index(self.label())
        lacking = (label for label in _LABELS if label in stock and saved_stage(stock[label]) is None)
        return sorted(lacking, key=lambda label: abs(_LABELS.index(label) - place))

    def stock(self, label: Difficulty, stage: Stage | None) -> None:
        stock = valid_entries(self.store.value(_STOCK), str)
        self.store.set_value(_STOCK, {**stock, label: dump_stage(stage) if stage else ""})

    def serve(self, stage: Stage) -> None:
        """It has been dealt, and so leaves the stock."""
        if self.in_stock(stage.difficulty) == stage:
            self.stock(stage.difficulty, None)
        self.store.set_value(_LAST, dump_stage(stage))

    def last_stage(self) -> Stage | None:
        return saved_stage(self.store.value(_LAST))

    def _points(self) -> int:
        most = len(_LABELS) * self._tuning.points_a_label - 1
        return max(0, min(validated(self.store.value(_POINTS), int) or 0, most))
