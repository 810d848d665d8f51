"""A level of Scoop Rush, stages/scoops/NAME.yaml, and the setup that it makes with the tuning."""

from collections.abc import Iterator
from typing import Annotated, Any

from pydantic import Field

from game.content.common.levels import NamedLevel
from game.content.common.medals import MedalScores
from game.content.faults import Flaw
from game.content.paths import STAGES
from game.content.reader.fields import Model
from game.content.scoops.gifts import Combinations, Flavours, Gifts, pair_name
from game.content.scoops.tuning import Count, ScoopsTuning, ShortestChain
from game.rules.scoops import Flavour, Gift, Setup, Shape
from game.rules.scoops.pieces import PAIRS
from game.rules.scoops.setup import MAX_SIDE, MIN_SIDE

CLASSIC = STAGES / "scoops" / "classic.yaml"
Side = Annotated[int, Field(ge=MIN_SIDE, le=MAX_SIDE)]
_Milliseconds = Annotated[int, Field(ge=1, le=10**9)]


class SetupFile(Model):
    """As saves and replays write it."""

    rows: Side
    columns: Side
    round_ms: _Milliseconds | None = None
    matches: Count | None = None
    shortest_chain: ShortestChain
    scoop_points: Count
    streak_ms: _Milliseconds
    top_multiplier: Count
    wave_lock_ms: _Milliseconds
    shuffle_lock_ms: _Milliseconds
    bar_points: Count
    flavours: Flavours
    gifts: Gifts
    combinations: Combinations
    final_blast: bool = False

    def setup(self) -> Setup:
        fields = dict(self)
        del fields["gifts"]
        gifts = {gift: self.gifts[gift.name.lower()] for gift in Gift}
        fields["flavours"] = {Flavour[name.upper()]: weight for name, weight in self.flavours.items()}
        fields["combinations"] = {
            pair: tuple(Shape(**dict(wave)) for wave in self.combinations[pair_name(pair)]) for pair in PAIRS
        }
        return Setup(
            **fields,
            bar_weights={gift: entry.weight for gift, entry in gifts.items()},
            gift_chains={gift: entry.chain for gift, entry in gifts.items()},
            gift_shapes={gift: Shape(**dict(entry.clears)) for gift, entry in gifts.items()},
        )


def write_setup(setup: Setup) -> dict[str, Any]:
    return {
        **{name: value for name, value in vars(setup).items() if value and isinstance(value, int)},
        "flavours": {flavour.name.lower(): weight for flavour, weight in setup.flavours.items()},
        "gifts": {
            gift.name.lower(): {
                "chain": setup.gift_chains[gift],
                "weight": setup.bar_weights[gift],
                "clears": _write_shape(setup.gift_shapes[gift]),
            }
            for gift in Gift
        },
        "combinations": {
            pair_name(pair): list(map(_write_shape, setup.combinations[pair])) for pair in PAIRS
        },
    }


def _write_shape(shape: Shape) -> dict[str, int]:
    return {part: value for part, value in vars(shape).items() if value}


class LevelFile(NamedLevel):
    """A level of Scoop Rush."""

    rows: Side
    columns: Side
    seconds: float | None = Field(default=None, ge=1, le=3599, description="Without it, there is no clock.")
    matches: Count | None = Field(default=None, description="The round ends after this many.")
    flavours: Flavours = Field(description="How often each is drawn. Those left out never appear.")
    medals: MedalScores[Annotated[int, Field(ge=1, le=10**9)]] | None = Field(
        default=None, description="The score that earns each. Without it, the level has none."
    )

    def flaws(self) -> Iterator[Flaw]:
        if self.seconds is None and self.matches is None:
            yield Flaw((), "the round never ends", "Give it `seconds` or `matches`.")


def setup_of(level: LevelFile, tuning: ScoopsTuning) -> Setup:
    return SetupFile(
        **{name: value for name, value in (*level, *tuning) if name in SetupFile.model_fields},
        round_ms=_milliseconds(level.seconds) if level.seconds else None,
        streak_ms=_milliseconds(tuning.streak.seconds),
        top_multiplier=tuning.streak.top_multiplier,
        wave_lock_ms=_milliseconds(tuning.locks.wave),
        shuffle_lock_ms=_milliseconds(tuning.locks.shuffle),
    ).setup()


def _milliseconds(seconds: float) -> int:
    return round(1000 * seconds)
