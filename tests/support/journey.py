"""A small Journey whose every stage has a known ending, and a way to play it."""

import shutil

from game.content.paths import STAGES
from game.rules.campaign import parse_move

MOVE = parse_move("0,2>1,2")
"""It clears three pho in every stage, and nothing more."""
SECOND_MOVE = parse_move("2,2>3,2")
"""Three more."""
_STAGE = """\
version: 1
name: Stage {number}
difficulty: easy
grand_combos: true
refill: [goi_cuon, rau_muong, goi_cuon, rau_muong, goi_cuon, rau_muong]
legend: {{P: pho, M: banh_mi, X: banh_xeo, C: ca_phe_trung}}
board: |
  X C P X
  P P M C
  C X P M
  P P C X
{rest}
"""
THREE_STARS = "moves: 4\nstars: [2, 3]\ngoals: {pho: 3}"
TWO_STARS = "moves: 3\nstars: [1, 2]\ngoals: {pho: 6}"
NEAR_MISS = "moves: 1\ngoals: {pho: 6}"
HOPELESS = "moves: 1\ngoals: {pho: 500}"
_PACK = """\
version: 1
id: journey
chapters:
  - {place: terraces, stages: ["1", "2", "3"]}
  - {place: bay, stages: ["4"]}
"""


def install_journey(folder, monkeypatch, *stages):
    """In place of the one that ships. Returns its stages' paths, from index 1."""
    shutil.copytree(STAGES / "campaign", folder / "campaign")
    monkeypatch.setattr("game.content.catalog.catalog.STAGES", folder)
    return write_journey(folder, *stages)


def write_journey(folder, *stages):
    (folder / "journey").mkdir(parents=True)
    (folder / "journey" / "pack.yaml").write_text(_PACK, encoding="utf-8")
    paths = {number: folder / "journey" / f"{number}.yaml" for number in range(1, len(stages) + 1)}
    for number, rest in enumerate(stages, start=1):
        paths[number].write_text(_STAGE.format(number=number, rest=rest), encoding="utf-8")
    return paths
