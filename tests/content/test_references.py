"""Names that point at nothing: `check` refuses those in files, and the game survives those in code."""

import shutil

import pytest

from game.content.checking import check_file
from game.content.faults import ContentError
from game.content.paths import ASSETS, STAGES
from game.content.reader import references
from game.content.reader.library import Library
from game.content.stage import load_stage
from game.content.ui.looks import Looks
from game.content.ui.strings import Strings


@pytest.mark.parametrize("key", ["menu.gone", "gone.play"])
def test_a_missing_string_shows_as_its_key(key):
    assert Strings(Library()).text(key, "vi", {"number": 1}) == key


@pytest.mark.parametrize("section", ["surfaces", "marks", "texts", "boards"])
def test_a_missing_style_is_a_clear_error(section):
    with pytest.raises(ContentError, match=f"'gone' under {section}, which the game needs"):
        getattr(Looks(Library()).theme, section)["gone"]


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("layouts/menu.yaml", "text: menu.play", "text: meny.play", "Did you mean 'menu.play'"),
        ("layouts/link.yaml", "icons/bulb", "Icons/bulb", "Did you mean 'icons'"),
        ("tuning/tray.yaml", "fewer_than: 5", "fewer_than: 10", "two rewards"),
        ("tuning/scoops.yaml", "shortest_chain: 3", "shortest_chain: 5", "no chain can leave it"),
    ],
)
def test_these_edits_are_faults(tmp_path, file, old, new, cause):
    path = tmp_path / "assets" / file
    path.parent.mkdir(parents=True)
    path.write_text((ASSETS / file).read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(ContentError) as raised:
        check_file(path)
    assert cause in str(raised.value)


def test_a_backdrop_needs_both_of_its_shapes(tmp_path, monkeypatch):
    (tmp_path / "pictures" / "backdrops").mkdir(parents=True)
    (tmp_path / "pictures" / "backdrops" / "market_wide.jpg").touch()
    monkeypatch.setattr(references, "PICTURES", tmp_path / "pictures")
    with pytest.raises(ContentError, match=r"market_tall\.jpg"):
        check_file(ASSETS / "layouts" / "campaign.yaml")


def test_two_levels_of_one_name_are_a_fault(stall_levels):
    twin = shutil.copy(stall_levels / "link" / "hard.yaml", stall_levels / "link" / "Easy.yml")
    with pytest.raises(ContentError, match=r"'easy\.yaml' beside it"):
        check_file(twin)


@pytest.mark.parametrize("level", ["tray/small", "link/easy", "scoops/classic", "2048/4x4"])
def test_a_stalls_level_is_not_taken_for_a_broken_stage(level):
    with pytest.raises(ContentError, match="a stall's level") as raised:
        load_stage(STAGES / f"{level}.yaml")
    assert len(raised.value.faults) == 1
