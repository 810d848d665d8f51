"""Today's market: a calendar, and a day's five challenges."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from game.content.daily import DailyTuning, seed_of
from game.content.games import GAMES
from game.content.stage import Stage
from game.flow.context import Context
from game.flow.screen import Screen
from game.jobs import Job
from game.playtest.orders import daily_stage, keep_daily_stage
from game.profile.chef import saved_stage
from game.profile.daily import MOST_STARS, DailyProfile, daily_slot
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.button import Button, Pressable
from game.scene.widgets.grid import Grid
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.scene.widgets.stars import Stars
from game.screens.emblems import EMBLEMS
from game.screens.generated.calendar import Calendar, date_phrase
from game.screens.generated.stage import GeneratedScreen
from game.screens.sharing import share_text
from game.screens.waiting import when_ready
from game.session.generated import DailyStageSession
from game.session.launch import Destination, Launch

_MIDNIGHT_POLL_SECONDS = 5


def game_name(kit: Kit, game: str) -> Phrase:
    return kit.phrase("daily.stage" if game == "campaign" else f"menu.stall_{game}")


class DailyStageScreen(GeneratedScreen):
    session_type = DailyStageSession

    def heading(self) -> Phrase:
        day = self.session.launch.day
        return date_phrase(self.kit, day) if day else super().heading()

    def onward(self) -> tuple[Phrase, Callable[[], object]]:
        return self.kit.phrase("daily.back"), self.leave


class DailyScreen(Screen):
    LAYOUT = "daily"
    MUSIC = "menu"

    def __init__(self, context: Context, day: date | None = None) -> None:
        super().__init__(context)
        self._profile, self._tuning = DailyProfile(context.store), self.kit.library.tuning(DailyTuning)
        self.today = self._today()
        self.day = day or self.today
        self._order: tuple[date, Job] | None = None

    def wire(self) -> None:
        self.button("home", self.back)
        self.button("previous", partial(self.turn_page, -1))
        self.button("next", partial(self.turn_page, 1))
        self.button("today", lambda: self._pick(self.today)).label.style = "option"
        self.button("copy", self._copy).label.style = "option"
        self.label("stars").set_text(str(self._profile.stars()))
        self.calendar = self.find("calendar", Node).add(Calendar(self.kit, self._profile))
        self.listen(self.calendar.picked, self._pick)
        self.add_cleanup("order", self._cancel_order)
        self._show()
        done = self._ranks()
        self.focus.give_to(self.cards[next((game for game in GAMES if game not in done), GAMES[0])])
        self.after("midnight", _MIDNIGHT_POLL_SECONDS, self._follow_clock)

    def turn_page(self, step: int) -> None:
        first = self.day.replace(day=1)
        month = (first + timedelta(days=32) if step > 0 else first - timedelta(days=1)).replace(day=1)
        if self._tuning.first_day <= month <= self._last_day():
            self._pick(self.today if month == self.today.replace(day=1) else month)

    def back(self) -> None:
        self.router.go("menu")

    def _today(self) -> date:
        return max(date.fromtimestamp(self.context.now()), self._tuning.first_day)

    def _last_day(self) -> date:
        return self._profile.last_open_day(self.today)

    def _ranks(self) -> dict[str, int]:
        return self._profile.results().get(self.day.isoformat(), {})

    def _follow_clock(self) -> None:
        """At midnight the new day opens. The one that the player is looking at stays."""
        self.after("midnight", _MIDNIGHT_POLL_SECONDS, self._follow_clock)
        if self.today != (today := self._today()):
            self.today = today
            self._pick(self.day)

    def _pick(self, day: date) -> None:
        self.day = day
        self._show()
        self.arrange()
        self.focus.refresh()

    def _show(self) -> None:
        kit, day, ranks, last = self.kit, self.day, self._ranks(), self._last_day()
        self.calendar.show(day, self.today, last)
        self.label("month").set_text(
            kit.phrase("daily.month", month=kit.phrase(f"daily.month_{day.month}"), year=day.year)
        )
        self.label("date").set_text(date_phrase(kit, day))
        self.find("previous", Button).enabled = day.replace(day=1) > self._tuning.first_day
        self.find("next", Button).enabled = day.replace(day=1) < last.replace(day=1)
        self.find("copy", Button).enabled = bool(ranks)
        holder = self.find("challenges", Node)
        holder.clear()
        grid, self.cards = holder.add(Grid(kit, shape=6.8, gap=12)), {}
        for game in GAMES:
            note = self._note(game, is_done=game in ranks)
            card = self.cards[game] = grid.add(_Challenge(kit, game, note, ranks.get(game, 0)))
            card.listen(card.activated, partial(self._play, game))
        if kit.window.on_screen:  # So that it is ready by the time the player has looked round.
            self._stage()

    def _note(self, game: str, *, is_done: bool) -> Phrase:
        phrase = self.kit.phrase
        if self._profile.is_waiting(self.day, game):
            return phrase("common.in_progress")
        if is_done:
            return phrase("daily.done")
        if game == "campaign":
            return phrase("daily.win", label=phrase(f"map.{self._tuning.stage[self.day.weekday()]}"))
        return phrase("daily.medal")

    def _stage(self) -> Stage | None:
        """The day's stage. If it has yet to be made, it is ordered."""
        stage = saved_stage(self._profile.stage_text(self.day))
        if stage is None and not (self._order and self._order[0] == self.day):
            self._cancel_order()
            keep = partial(keep_daily_stage, self._profile, self.day)
            self._order = self.day, self.context.jobs.submit(daily_stage(self.day, self._tuning), keep)
        return stage

    def _cancel_order(self) -> None:
        if self._order:
            self._order[1].cancel()
        self._order = None

    def _play(self, game: str) -> None:
        day = self.day
        launch = Launch(day=day, seed=seed_of(day, game), back=Destination(self.LAYOUT, {"day": day}))

        def start(stage: Stage | None) -> None:
            self.router.go("daily_stage", launch=replace(launch, given_stage=stage))

        if game != "campaign":
            self.router.go(game, launch=replace(launch, choices=self._tuning.stalls[game][day.weekday()]))
        elif self.context.store.saved_game(daily_slot(day, game)):
            start(self._stage())  # For a saved game that cannot be resumed.
        else:
            when_ready(self.context, self._stage, start)

    def _copy(self) -> None:
        kit, ranks = self.kit, self._ranks()
        lines = [kit.phrase("daily.result", date=self.day.isoformat(), done=len(ranks), count=len(GAMES))()]
        lines += [
            f"{('★' * ranks.get(game, 0)).ljust(MOST_STARS, '☆')} {game_name(kit, game)()}" for game in GAMES
        ]
        share_text(self.context, "\n".join(lines), "daily.copied")


class _Challenge(Pressable):
    def __init__(self, kit: Kit, game: str, note: Phrase, rank: int) -> None:
        super().__init__(kit)
        self._plate = self.face.add(Plate(kit, "picked_brush" if rank else "slot"))
        self._emblem = self.face.add(Sprite(kit, EMBLEMS[game]))
        self._name = self.face.add(Label(kit, game_name(kit, game), "subheading", align="left"))
        self._note = self.face.add(Label(kit, note, "small", align="left"))
        self._stars = self.face.add(Stars(kit, rank))

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        self._plate.box = Box(0, 0, width, height)
        self._emblem.box = Box(0.62 * height - width / 2, 0, 0.9 * height, 0.9 * height)
        self._name.box = Box(-0.25 * height, -0.16 * height, width - 3 * height, 0.42 * height)
        self._note.box = Box(-0.25 * height, 0.22 * height, width - 3 * height, 0.3 * height)
        self._stars.box = Box(width / 2 - 0.95 * height, 0, 1.44 * height, 0.48 * height)
