"""Proposes the change that brings a draft to the middle of its label's band."""

from functools import partial

from game.content.campaign.names import find_piece
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.errors import UserError
from game.flow.screen import Overlay
from game.playtest.background_tuning import BackgroundTuning
from game.playtest.levers import LEVERS
from game.playtest.stage_tuning import CannotTuneError, Tuned
from game.scene.kit import Phrase
from game.scene.widgets.button import Button
from game.scene.widgets.option import Choice, Option, Switch
from game.screens.announcer import joined
from game.screens.campaign.hud import goal_name
from game.screens.workshop.figures import percent
from game.screens.workshop.host import Editor

_POLL_SECONDS = 0.2


class TuneOverlay(Overlay):
    LAYOUT = "editor_tune"

    def __init__(self, editor: Editor) -> None:
        super().__init__(editor.context)
        self._editor = editor
        self._settings = {"lever": "moves", "stars": editor.draft.stage.stars is not None}
        self._tuning = self.kit.library.tuning(PlaytestTuning)
        self.search: BackgroundTuning | None = None

    def wire(self) -> None:
        kit, settings, label = self.kit, self._settings, self._editor.draft.stage.difficulty
        aim = kit.phrase(
            "workshop.aim", rate=percent(self._tuning.bands[label].middle), label=kit.phrase(f"map.{label}")
        )
        self.label("aim").set_text(aim)
        levers = {lever: kit.phrase(f"workshop.lever_{lever}") for lever in LEVERS}
        self.find("lever", Option).set_editor(
            Choice(kit, lambda: str(settings["lever"]), partial(self._set, "lever"), levers)
        )
        self.find("stars", Option).set_editor(
            Switch(kit, lambda: bool(settings["stars"]), partial(self._set, "stars"))
        )
        self.focus.give_to(self.button("apply", self._apply))
        self.button("close", self.back)
        self._start()

    def _set(self, name: str, value: str | bool) -> None:
        self._settings[name] = value
        self._start()
        self.body.arrange()

    def _start(self) -> None:
        lever, stars = str(self._settings["lever"]), bool(self._settings["stars"])
        self.search = BackgroundTuning(self._editor.draft.stage, lever, self._tuning, sets_stars=stars)
        self.add_cleanup("search", self.search.cancel)
        self._poll(self.search)

    def _poll(self, search: BackgroundTuning) -> None:
        result, kit = search.result, self.kit
        self.find("apply", Button).enabled = isinstance(result, Tuned) and bool(result.changes)
        if result is None:
            self.after("poll", _POLL_SECONDS, partial(self._poll, search))
            text: Phrase | str = kit.phrase("workshop.tuning", games=search.games)
        elif isinstance(result, Tuned):
            text = self._describe(result)
        elif isinstance(result, UserError):
            cause = result.cause if isinstance(result, CannotTuneError) else str(result)
            text = kit.phrase("workshop.cannot_tune", cause=cause)
        else:
            raise result
        self.label("proposal").set_text(text)

    def _describe(self, tuned: Tuned) -> Phrase:
        kit, lines = self.kit, []
        for name, (old, new) in tuned.changes.items():
            kind = find_piece(name.removeprefix("goals."))
            key = name if kind is None else "goal" if name.startswith("goals.") else "weight"
            values = {"old": _numbers(old), "new": _numbers(new), "piece": kind and goal_name(kit, kind)}
            lines.append(kit.phrase(f"workshop.change_{key}", **values))
        if proposal := tuned.proposal:
            rates = {"old": percent(proposal.before.rate), "new": percent(proposal.confirmed.rate)}
            lines.append(kit.phrase("workshop.change_rate" if lines else "workshop.no_change", **rates))
        return joined(lines, "\n")

    def _apply(self) -> None:
        if self.search and isinstance(result := self.search.result, Tuned):
            draft = self._editor.draft.with_stage(setup=result.stage.setup, stars=result.stage.stars)
            self.router.close(partial(self._editor.change, draft))


def _numbers(value: object) -> str:
    return "/".join(map(str, value)) if isinstance(value, list) else str(value or "–")
