"""A generated stage in play: for Chef's choice, or for Today's market. It has no boosters and no lantern."""

from dataclasses import replace

from game.content.campaign.chef_tuning import ChefTuning
from game.content.stage import Stage, dump_stage
from game.errors import UserError
from game.profile.chef import ChefProfile, saved_stage
from game.profile.stages import StageProfile
from game.rules.campaign import CampaignGame, Outcome
from game.session.campaign import CampaignSession
from game.session.launch import Launch


class _NoBelt(StageProfile):
    SLOT = "generated"


class GeneratedSession(CampaignSession):
    """The saved game holds the whole stage, so no later generator changes it."""

    @property
    def profile(self) -> StageProfile:
        return _NoBelt(self.store)

    @property
    def stage(self) -> Stage | None:
        return saved_stage(self.about.get("file"))

    def restart_launch(self) -> Launch:
        launch, stage = super().restart_launch(), self.stage
        return replace(launch, given_stage=stage, saved_stage=None) if stage else launch

    def _new_game(self, seed: int) -> CampaignGame:
        if not (self.launch.given_stage or self.launch.saved_stage):
            raise UserError("The stage is still being made. Try again in a moment.")
        return super()._new_game(seed)

    def _deal_stage(self, stage: Stage, stage_id: str, seed: int) -> CampaignGame:
        game = super()._deal_stage(stage, stage_id, seed)
        self.about["file"] = dump_stage(stage)
        return game

    def _log(self) -> None:
        """It is in no pack, so it has no result."""


class DailyStageSession(GeneratedSession):
    @property
    def slot(self) -> str:
        return "daily_stage"

    @property
    def rank(self) -> int:
        return self.stars


class ChefSession(GeneratedSession):
    SAVES_DEAL = True

    @property
    def slot(self) -> str:
        return "chef"

    @property
    def chef(self) -> ChefProfile:
        return ChefProfile(self.store, self.library.tuning(ChefTuning))

    def begin(self) -> None:
        with self.store.transaction():
            if stage := self.stage:
                self.chef.serve(stage)
            super().begin()

    def _log(self) -> None:
        if self.game.is_over:
            self.chef.note_result(won=self.game.outcome is Outcome.WON)
