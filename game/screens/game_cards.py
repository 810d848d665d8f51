"""A card for the Journey and for each stall, with its stars and medals so far."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.content.catalog.catalog import JOURNEY
from game.content.catalog.pack import load_pack
from game.content.common.levels import level_paths
from game.content.common.medals import MEDALS, Medal
from game.content.games import STALLS
from game.content.paths import STAGES
from game.flow.context import Context
from game.profile.journey import stars_in
from game.profile.stages import StageProfile
from game.profile.stalls import StallProfile
from game.scene.description import Description, listed
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.sprite import Sprite
from game.scene.viewport import Box
from game.scene.widgets.button import Pressable
from game.scene.widgets.label import Label
from game.scene.widgets.plate import Plate
from game.screens.emblems import EMBLEMS
from game.screens.medals import MedalPicture, medal_name
from game.session.launch import Launch

_MOST_STARS = 3
"""Of a stage, and of a level."""


def game_cards(context: Context) -> Iterator[Pressable]:
    """Each leads to its game."""
    kit, go = context.kit, context.router.go
    results, stages = StageProfile(context.store).results(), load_pack(STAGES / JOURNEY, JOURNEY).stages
    won = sum(stage.id in results and results[stage.id].won for stage in stages)
    counts = [
        (
            Picture(kit, "icons/flag"),
            f"{won}/{len(stages)}",
            kit.phrase("speech.stages_won", count=won, most=len(stages)),
        )
    ]
    card = _GameCard(kit, JOURNEY, kit.phrase("menu.journey"), stars_in(results), len(stages), counts)
    card.listen(card.activated, partial(go, "journey_map"))
    yield card
    for stall in STALLS:
        levels, saved = level_paths(stall), StallProfile(context.store, stall).medals()
        medals = [saved.get(level, Medal.NONE) for level in levels]
        counts = [
            (
                MedalPicture(kit, medal, is_earned=medal in medals),
                str(count),
                kit.phrase("speech.count_of", thing=medal_name(kit, medal), count=count),
            )
            for medal, count in ((medal, medals.count(medal)) for medal in reversed(MEDALS))
        ]
        card = _GameCard(kit, stall, kit.phrase(f"menu.stall_{stall}"), sum(medals), len(levels), counts)
        card.listen(card.activated, partial(go, stall, launch=Launch(from_menu=True)))
        yield card


class _GameCard(Pressable):
    def __init__(
        self,
        kit: Kit,
        game: str,
        name: Phrase,
        stars: int,
        levels: int,
        counts: Sequence[tuple[Node, str, Phrase]],
    ) -> None:
        """Each of `counts` is an icon, the text beside it, and both in words."""
        super().__init__(kit)
        add = self.face.add
        self._plate = add(Plate(kit, "slot"))
        self._emblem = add(Sprite(kit, EMBLEMS[game]))
        self._name = add(Label(kit, name, "option", align="left"))
        self._star = add(Sprite(kit, "star"))
        self._stars = add(Label(kit, f"{stars}/{_MOST_STARS * levels}", "subheading", align="left"))
        self._counts = [(add(icon), add(Label(kit, text, "small", align="left"))) for icon, text, _ in counts]
        self._spoken = [kit.phrase("speech.stars", count=stars, most=_MOST_STARS * levels)]
        self._spoken += (spoken for _, _, spoken in counts)

    def describe(self) -> Description:
        return Description(self._name.text, "button", listed(phrase() for phrase in self._spoken))

    def fit(self) -> None:
        super().fit()
        width, height = self.box.width, self.box.height
        left, row = 0.66 * height - width / 2, 0.28 * height
        self._plate.box = Box(0, 0, width, height)
        self._emblem.box = Box(0.35 * height - width / 2, -0.15 * height, 0.58 * height, 0.58 * height)
        self._name.box = Box(0.3 * height, -0.3 * height, width - 0.74 * height, row)
        self._star.box = Box(left + row / 2, -0.02 * height, row, row)
        self._stars.box = Box(0.46 * height, -0.01 * height, width - 1.06 * height, row)
        step = 0.58 * height
        for index, (icon, label) in enumerate(self._counts):
            x = 0.26 * height - width / 2 + index * step
            icon.box = Box(x, 0.3 * height, row, row)
            across = (3 if len(self._counts) == 1 else 1) * step - 1.1 * row
            label.box = Box(x + 0.56 * row + across / 2, 0.31 * height, across, row)
