"""The note beside the tray: hints, the offer to go back, and word that no move is left."""

from functools import partial
from typing import TYPE_CHECKING

from game.profile.store import shaped
from game.rules.events import IllegalMoveError
from game.rules.tray import Advice, Drop, Guide, Order, Play, Swap, TrayGame, Verdict, advise, parse_move
from game.scene.kit import Phrase
from game.scene.node import Node
from game.scene.widgets.button import Button
from game.scene.widgets.plate import Plate
from game.screens.tray.files import food_name, tray_tuning

if TYPE_CHECKING:
    from game.screens.tray.screen import TrayScreen

_WAY = "way"
"""The key, among what is saved about a game, of the last way found: its moves from the deal on."""


class Adviser(Node):
    def __init__(self, screen: "TrayScreen") -> None:
        super().__init__(screen.kit)
        self.hinted: Play | None = None
        self.offer = 0
        """How many moves it has offered to go back."""
        self.thinking = False
        self._owes_hint = False
        self._screen = screen
        self._game = screen.game
        self._guide = _guide_for(screen.game, shaped(screen.about.get(_WAY), list[str]) or [])
        self._note = screen.find("note", Plate)
        self._go_back = screen.button("go_back", self._take_offer)
        self._finish = screen.find("finish", Button)
        self.say(None)

    def say(self, phrase: Phrase | None, *, offer: int = 0, is_stuck: bool = False) -> None:
        screen, has_button = self._screen, offer or is_stuck
        self.offer = offer
        self._note.shown = phrase is not None
        self._go_back.shown = offer > 0
        self._finish.shown = is_stuck
        screen.label("offer_text").say(phrase if phrase and has_button else "")
        screen.label("note_text").say(phrase if phrase and not has_button else "")
        if (focused := screen.focus.current) and not focused.shown:
            screen.focus.give_to(screen.tray)

    def move_on(self) -> None:
        """The position has changed, so all that was said of it is out of date."""
        self.release("job")
        self.hinted, self.thinking, self._owes_hint = None, False, False
        self._screen.tray.show_hint(())
        self.say(None)
        if not self._game.left:
            self._learn(len(self._game.plays), ())

    def look_round(self, *, is_new_here: bool) -> None:
        """Says what a player should know of the position, unless a hint has the floor."""
        if self.hinted or self.offer or self.thinking:
            return
        game, phrase = self._game, self.kit.phrase
        short = game.position.short_kinds()
        if self._owes_hint:
            self.hint()
        elif not game.legal_swaps():
            due = game.setup.coins_for(game.left) - self._screen.wallet.paid_for(game)
            self._finish.say(phrase("tray.collect", count=due) if due > 0 else phrase("tray.give_up"))
            self.say(phrase("tray.no_swaps" if game.position.drops() else "tray.no_moves"), is_stuck=True)
        elif short:
            self.say(phrase("tray.short", food=food_name(self.kit, short[0])))
        else:
            self.say(phrase("tray.welcome") if is_new_here and not game.history else None)

    def hint(self) -> None:
        if self.thinking:
            return
        if self.offer:
            self._screen.focus.give_to(self._go_back)
        elif way := self._guide.way_from(self._game.position):
            self._point_out(way[0])
        else:
            tuning = tray_tuning(self.kit)
            work = partial(advise, self._game.line, self._guide, tuning.hint_effort, tuning.look_back_effort)
            self.own("job", self._screen.context.jobs.submit(work, self._hear).cancel)
            self.thinking = True
            self.say(self.kit.phrase("tray.thinking"))

    def _take_offer(self) -> None:
        moves = self.offer
        self._screen.director.finish()
        self._screen.make(*[Order.UNDO] * moves)
        self._owes_hint = True

    def _hear(self, advice: Advice) -> None:
        self.thinking = False
        self._learn(len(self._game.plays) - advice.back, advice.way)
        self._screen.save()
        if advice.verdict is Verdict.CLEARABLE:
            self._point_out(advice.way[0])
            return
        phrase = self.kit.phrase
        finding = phrase("tray.lost" if advice.verdict is Verdict.LOST else "tray.not_found")
        offer = phrase("tray.back_one" if advice.back == 1 else "tray.back_many", count=advice.back)
        self.say(lambda: f"{finding()} {offer()}", offer=advice.back)
        self.kit.audio.play("page")
        if self.kit.shows_focus and self._screen.router.top is self._screen:
            self._screen.focus.give_to(self._go_back)

    def _learn(self, made: int, way: tuple[Play, ...]) -> None:
        """`way` goes on from the first `made` moves."""
        whole = (*self._game.plays[:made], *way)
        self._guide.learn(self._game.line[0], whole)
        self._screen.about[_WAY] = list(map(str, whole))

    def _point_out(self, move: Play) -> None:
        screen, phrase = self._screen, self.kit.phrase
        self.hinted = move
        self.kit.audio.play("hint")
        if isinstance(move, Drop):
            if landing := self._game.position.landing(move.column):
                screen.tray.show_hint([landing])
            screen.rack.pick(move.kind)
            self.say(phrase("tray.hint_drop", food=food_name(self.kit, move.kind), column=move.column + 1))
        else:
            screen.rack.pick(None)
            screen.tray.show_hint(move)
            first, second = (food_name(self.kit, self._game.rows[row][column]) for row, column in move)
            where = {"row": move.first.row + 1, "column": move.first.column + 1}
            key = "tray.hint_across" if move.first.row == move.second.row else "tray.hint_down"
            self.say(phrase(key, first=first, second=second, **where))


def _guide_for(game: TrayGame, saved_way: list[str]) -> Guide:
    guide = Guide(free=game.setup.free_swaps)
    guide.learn(game.line[0], game.deal.solution)
    try:
        moves = [parse_move(text) for text in saved_way]
    except IllegalMoveError:
        return guide
    guide.learn(game.line[0], [move for move in moves if isinstance(move, Swap | Drop)])
    return guide
