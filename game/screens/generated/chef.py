"""Chef's choice: stages without end. The next is made while this one is played."""

from collections.abc import Callable
from functools import partial

from game.content.campaign.chef_tuning import ChefTuning
from game.content.campaign.draft import Draft
from game.content.campaign.obstacle_tuning import ObstacleTuning
from game.content.stage import Difficulty, Stage
from game.flow.context import Context
from game.flow.screen import Overlay
from game.playtest.orders import restock
from game.profile.chef import ChefProfile
from game.scene.kit import Kit, Phrase
from game.scene.node import Node
from game.scene.scenery import Picture
from game.scene.sprite import Sprite
from game.scene.widgets.button import Button
from game.scene.widgets.grid import Grid
from game.scene.widgets.option import Choice, Option
from game.screens.campaign.obstacles import VIEWS
from game.screens.generated.stage import GeneratedScreen, wire_sharing
from game.screens.waiting import when_ready
from game.screens.workshop.stage_card import thumbnail
from game.session.generated import ChefSession
from game.session.launch import Launch

_NOT_MET = (0.16, 0.1, 0.2, 0.85)


def chef_profile(context: Context) -> ChefProfile:
    return ChefProfile(context.store, context.kit.library.tuning(ChefTuning))


def serve_next(context: Context) -> None:
    """The player waits only if they have used up the stock faster than it is made."""
    chef = chef_profile(context)

    def in_stock() -> Stage | None:
        restock(chef, context.background_jobs)
        return chef.in_stock(chef.label())

    when_ready(
        context,
        in_stock,
        lambda stage: context.router.go("chef", launch=Launch(given_stage=stage, fresh=True)),
    )


class ChefScreen(GeneratedScreen):
    session_type = ChefSession

    def begin(self) -> None:
        super().begin()
        restock(chef_profile(self.context), self.context.background_jobs)

    def heading(self) -> Phrase:
        stage = self.session.stage
        return self.kit.phrase(
            "chef.heading", label=self.kit.phrase(f"map.{stage.difficulty if stage else 'easy'}")
        )

    def onward(self) -> tuple[Phrase, Callable[[], object]]:
        return self.kit.phrase("chef.another"), partial(serve_next, self.context)

    def leave(self) -> None:
        self.router.go("menu")


class ChefOverlay(Overlay):
    LAYOUT = "chef_front"

    def wire(self) -> None:
        kit, chef = self.kit, chef_profile(self.context)
        restock(chef, self.context.background_jobs)
        follows = kit.phrase("chef.follows", label=lambda: kit.phrase(f"map.{chef.label()}")())
        names: dict[Difficulty | None, Phrase] = {
            None: follows,
            **{label: kit.phrase(f"map.{label}") for label in Difficulty},
        }
        self.find("difficulty", Option).set_editor(Choice(kit, chef.choice, self._choose, names))
        self.label("wins").set_text(kit.phrase("chef.wins", wins=chef.wins()))
        row, met = self.find("obstacles", Node).add(Grid(kit, gap=8)), chef.obstacles_met()
        for name in sorted(VIEWS, key=lambda name: name not in met):
            picture = row.add(_obstacle_picture(kit, name))
            if name not in met:
                picture.path.set_color_scale(_NOT_MET)
        last, saved = chef.last_stage(), self.context.store.saved_game("chef")
        self.find("last", Node).shown = last is not None
        if last:
            self.label("last_name").set_text(lambda: last.name[kit.preferences.language])
            self.find("picture", Node).add(Grid(kit)).add(thumbnail(kit, Draft.of(last)))
        wire_sharing(self, last)
        resume = self.button("resume", partial(self.router.go, "chef"))
        resume.shown = saved is not None
        self.button("serve", partial(serve_next, self.context))
        self.focus.give_to(resume if saved else self.find("serve", Button))
        self.button("close", self.back)

    def _choose(self, label: Difficulty | None) -> None:
        chef_profile(self.context).choose(label)
        self.body.arrange()


def _obstacle_picture(kit: Kit, name: str) -> Node:
    if name == "current":  # It has no model.
        return Picture(kit, "icons/waves", (*kit.library.tuning(ObstacleTuning).water[:3], 1))
    return Sprite(kit, VIEWS[name].icon or name)
