"""The gate for a run of stages, with the limits that their packs add."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from game.content.campaign.playtest_tuning import GateTuning
from game.content.catalog.pack import Pack, load_pack
from game.content.stage import Difficulty
from game.playtest import gate
from game.playtest.skill import SkillGap, SkillTest, mean_gap, points
from game.playtest.stats import StageStats


class PackVerdict(NamedTuple):
    folder: Path
    mean_gap: float
    stages: int
    """How many the mean is of."""
    limit: float | None
    """None if the pack has none, or if only some of its stages were played."""

    @property
    def fails(self) -> bool:
        return self.limit is not None and self.mean_gap < self.limit

    def __str__(self) -> str:
        stages = "1 stage that is" if self.stages == 1 else f"{self.stages} stages that are"
        mean = f"the skill gap averages {points(self.mean_gap)} on {stages} not easy"
        return f"{mean}, under the pack's {points(self.limit)}" if self.limit and self.fails else mean


@dataclass
class Verdict:
    """All by a stage's file."""

    failures: dict[str, list[str]] = field(default_factory=dict)
    gaps: dict[str, SkillGap] = field(default_factory=dict)
    pack_of: dict[str, PackVerdict] = field(default_factory=dict)

    @property
    def packs(self) -> list[PackVerdict]:
        return list(dict.fromkeys(self.pack_of.values()))

    @property
    def passes(self) -> bool:
        return not any(self.failures.values()) and not any(pack.fails for pack in self.packs)

    def to_json(self, file: str) -> dict[str, object]:
        described: dict[str, object] = {"gate_failures": self.failures[file]}
        if skill := self.gaps.get(file):
            described |= {
                "skill_gap": skill.gap,
                "expert_win_rate": skill.expert.rate,
                "expert_games": skill.expert.games,
                "random_win_rate": skill.random.rate,
            }
        if pack := self.pack_of.get(file):
            described |= {"mean_skill_gap": pack.mean_gap, "pack_failures": [str(pack)] if pack.fails else []}
        return described


def packs_of(files: Iterable[str]) -> dict[Path, Pack]:
    """The pack of each folder that these stages are in."""
    return {folder: load_pack(folder, folder.name) for folder in dict.fromkeys(map(_folder, files))}


def judge(
    results: Sequence[StageStats], packs: dict[Path, Pack], usual: GateTuning, skill: SkillTest
) -> Verdict:
    verdict = Verdict({figures.file: [] for figures in results})
    for folder, pack in packs.items():
        own, played = pack.gate, [figures for figures in results if _folder(figures.file) == folder]
        limits = usual.model_copy(update=own.model_dump(include={"max_shuffles_per_game"}, exclude_none=True))
        verdict.failures |= {figures.file: gate.failures(figures, limits) for figures in played}
        trials = {each.file: each.trial for each in played if each.stage.difficulty is not Difficulty.EASY}
        if not trials or (own.min_skill_gap is None and own.mean_skill_gap is None):
            continue
        if not {stage.file_name for stage in pack.stages} <= {Path(each.file).name for each in played}:
            own = own.model_copy(update={"mean_skill_gap": None})
        verdict.gaps |= (gaps := skill.run(trials, own))
        for file, each in gaps.items():
            if own.min_skill_gap is not None and each.gap < own.min_skill_gap:
                verdict.failures[file].append(
                    f"the skill gap is {each}, under the pack's {points(own.min_skill_gap)}"
                )
        mean = PackVerdict(
            Path(played[0].file).parent, mean_gap(gaps.values()), len(gaps), own.mean_skill_gap
        )
        verdict.pack_of |= {figures.file: mean for figures in played}
    return verdict


def _folder(file: str) -> Path:
    return Path(file).parent.resolve()
