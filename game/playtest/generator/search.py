"""Tries layouts until the bots accept one. It counts its work, and never reads a clock."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import count, islice
from typing import NamedTuple

from game.content.campaign.generator.motifs import Motifs
from game.content.campaign.generator.names import Names
from game.content.campaign.generator.outlines import Outlines
from game.content.campaign.generator.tuning import GeneratorTuning
from game.content.campaign.playtest_tuning import PlaytestTuning
from game.content.stage import Stage
from game.errors import UserError
from game.playtest.generator.calibration import Calibrated, Calibrator, Rejection
from game.playtest.generator.chance import Chance
from game.playtest.generator.draft import Draft, first_draft
from game.playtest.generator.layout import Composer
from game.playtest.generator.naming import name_of
from game.playtest.generator.outline import pick_outline
from game.playtest.generator.request import Request
from game.playtest.trial import derive


class Sources(NamedTuple):
    """All the files that a stage is made from."""

    tuning: GeneratorTuning
    outlines: Outlines
    motifs: Motifs
    names: Names
    playtest: PlaytestTuning


@cache
def shipped_sources() -> Sources:
    return Sources(
        GeneratorTuning.load(), Outlines.load(), Motifs.load(), Names.load(), PlaytestTuning.load()
    )


def generate(
    request: Request, seed: int, advance: Callable[[int], object] = int, sources: Sources | None = None
) -> Stage:
    """The stage depends on the request and the seed alone. `advance` is told of games as they end.

    Raises UserError, with the cause, if there is none.
    """
    request, sources = request.normalised(), sources or shipped_sources()
    effort, rejections = sources.tuning.effort, Counter[Rejection]()
    calibrator = Calibrator(sources.tuning, sources.playtest, request.difficulty, advance)
    for number, draft in enumerate(islice(drafts(request, seed, sources), effort.layouts)):
        result = calibrator.calibrate(draft, derive(seed, number)) if draft else Rejection.NO_ROOM
        if isinstance(result, Calibrated):
            name = name_of(result.draft, sources.names, _chance(request, seed, "name"))
            return Stage(
                name, request.difficulty, result.setup, notes=_notes(result, seed), stars=result.stars
            )
        rejections[result] += 1
        if calibrator.games_played >= effort.games:
            break
    raise _refusal(request, seed, rejections)


def drafts(request: Request, seed: int, sources: Sources) -> Iterator[Draft | None]:
    """Without end, for a normalised request. None stands for a layout that found no room."""
    tuning, label = sources.tuning, sources.tuning.labels[request.difficulty]
    for round_number in count():
        chance = _chance(request, seed, round_number)
        cast = _cast(request, tuning, chance)
        composer = Composer(tuning, label, sources.motifs.motifs, cast, chance)
        special_chance = label.special_chance if cast else tuning.composition.plain_special_chance
        # A cast gets several tries, or the obstacles that bots accept most readily would crowd out the rest.
        for _ in range(tuning.effort.layouts_a_cast):
            outline = pick_outline(sources.outlines, chance)
            layout = composer.compose(outline, with_specials=chance.happens(special_chance))
            yield first_draft(layout, cast, label, tuning, chance) if layout else None


def _chance(request: Request, seed: int, purpose: int | str) -> Chance:
    obstacles = (",".join(request.required), ",".join(request.allowed or ()))
    return Chance(derive("generate", request.difficulty.value, *obstacles, seed, purpose))


def _cast(request: Request, tuning: GeneratorTuning, chance: Chance) -> tuple[str, ...]:
    """The obstacles of a stage. Those that were asked for come first, and so get the best places."""
    cast, wanted = chance.shuffled(request.required), chance.pick(tuning.labels[request.difficulty].kinds)
    others = {name: tuning.obstacles[name].weight for name in request.allowed or () if name not in cast}
    while others and len(cast) < wanted:
        cast.append(name := chance.pick_weighted(others))
        del others[name]
    return tuple(cast)


def _notes(result: Calibrated, seed: int) -> str:
    layout = result.draft.layout
    parts = ", ".join([layout.outline.key, *(part.key for part in layout.parts)])
    return f"Generated from seed {seed} ({parts}). Greedy won {result.win_rate:.0%} of {result.games} games."


def _refusal(request: Request, seed: int, rejections: Counter[Rejection]) -> UserError:
    holding = f" with {', '.join(request.required)}" if request.required else ""
    causes = ", and ".join(f"{layouts} {why.value}" for why, layouts in rejections.most_common(2))
    advice = "Ask for fewer obstacles, or" if len(request.required) > 1 else "Ask for"
    return UserError(
        f"No {request.difficulty} stage{holding} was found for seed {seed}. "
        f"Of {rejections.total()} layouts, {causes}. {advice} another difficulty or seed."
    )
