"""A stage keeps its id, whatever happens round it."""

import unicodedata
from pathlib import Path

import pytest

from game.content.catalog.catalog import Catalog
from game.content.checking import check_file
from game.content.faults import ContentError
from game.content.paths import STAGES
from game.content.stage import campaign_paths

VERSION_1 = Path(__file__).parents[2] / "fixtures/packs/version-1.yaml"


@pytest.fixture
def own(tmp_path):
    def add(*names, text=""):
        for name in names:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return Catalog(tmp_path)

    return add


def ids(catalog):
    shipped = catalog.campaign, catalog.journey
    return [[stage.id for stage in pack.stages] for pack in catalog.packs if pack not in shipped]


def test_the_campaign_is_the_first_pack(own):
    catalog = own("pack.yaml", "a.yaml", text="version: 1\norder: -5\n")
    assert catalog.packs[0].id == "campaign"
    assert [stage.path for stage in catalog.packs[0].stages] == campaign_paths()
    assert catalog.id_of(STAGES / "campaign" / "07.yaml") == "campaign/07"


def test_every_stage_file_is_listed_in_natural_order(own):
    names = [f"{number}.yaml" for number in range(1, 126)]
    (listed,) = ids(own(*names, "30.yml", "05b.yaml", ".hidden.yaml", "notes.txt"))
    assert len(set(listed)) == 127
    assert listed[4:7] == ["own/5", "own/05b", "own/6"]
    assert {"own/30", "own/30.yml"} == set(listed[30:32])


def test_subfolders_are_packs_and_share_no_id(own, tmp_path):
    catalog = own("01.yaml", "set 10/01.yaml", "set 2/01.yaml", "set 2/deep/01.yaml", ".git/01.yaml")
    assert ids(catalog) == [["own/01"], ["own/set 2/01"], ["own/set 2/deep/01"], ["own/set 10/01"]]
    elsewhere = [tmp_path.parent / name / "stages" / "01.yaml" for name in ("a", "b")]
    assert len({*map(catalog.id_of, [*elsewhere, tmp_path / "01.yaml", campaign_paths()[0]])}) == 4


def test_removing_a_stage_leaves_the_others_their_ids_and_chapters(own):
    own("copy/01.yaml", "copy/05.yaml", "copy/05b.yaml", "copy/06.yaml")
    manifest = "version: 1\nid: mine\nchapters:\n- stages: [01, 03, 05]\n- stages: [06]\n"
    catalog = own("copy/pack.yaml", text=manifest)
    listings = [catalog.find(f"mine/{name}")[1] for name in ("05", "05b", "06")]
    assert [(stage.path.stem, stage.number, stage.chapter) for stage in listings] == [
        ("05", 2, 0),
        ("05b", 3, 0),
        ("06", 4, 1),
    ]


def test_a_pack_of_version_1_opens(own):
    own("01.yaml", "bread.yaml", "soup.yaml")
    pack, _ = own("pack.yaml", text=VERSION_1.read_text(encoding="utf-8")).find("night_market/01")
    assert (pack.name, pack.order) == ({"en": "Night Market", "vi": "Chợ Đêm"}, 7)
    assert [(stage.path.stem, stage.chapter) for stage in pack.stages] == [
        ("soup", 0),
        ("bread", 0),
        ("01", 1),
    ]
    assert [chapter.place for chapter in pack.chapters] == ["pier", "bay"]
    assert pack.chapters[0].name == {"en": "Dusk", "vi": "Dusk"}
    pier = pack.places["pier"]
    assert (pier.name.vi, pier.backdrop, pier.lantern) == ("Bến Tàu", "market", (1, 0, 0, 1))


@pytest.mark.parametrize(
    ("typed", "file"),
    [
        ("1", "01.yaml"),
        ("stage 007", "Stage-7.yaml"),
        ("Intro.yaml", "intro.yml"),
        ("Chợ Đêm", "cho_dem.yaml"),
        ("phở", unicodedata.normalize("NFD", "phở.yaml")),
    ],
)
def test_a_chapter_names_its_stages_as_people_type_them(own, typed, file):
    own("10.yaml", file)
    catalog = own("pack.yaml", text=f"version: 1\nchapters:\n- stages: [10]\n- stages: [{typed}]\n")
    assert [stage.chapter for stage in catalog.packs[-1].stages] == [0, 1]


def test_an_exact_file_name_comes_before_a_similar_one(own):
    own("1.yaml", "01.yaml")
    catalog = own("pack.yaml", text="version: 1\nchapters:\n- stages: [1, 01, 001]\n")
    assert ids(catalog) == [["own/1", "own/01"]]


def test_a_pack_with_an_id_can_be_moved_and_orders_its_stages(own, tmp_path):
    own("old/a.yaml", "old/b.yaml", "old/c.yml")
    manifest = "version: 1\nid: Chợ Đêm\nchapters:\n- stages: [c, a.yaml]\n- {place: bay, stages: [b]}\n"
    assert ids(own("old/pack.yaml", text=manifest)) == [["cho_dem/c.yml", "cho_dem/a", "cho_dem/b"]]
    (tmp_path / "old").rename(tmp_path / "new")
    assert own().id_of(tmp_path / "new" / "a.yaml") == "cho_dem/a"


@pytest.mark.parametrize(
    ("manifest", "cause"), [("id: campaign", "another pack has the id"), ("ordr: 1", "'order'")]
)
def test_a_pack_that_cannot_be_used_is_named_and_holds_up_no_other(own, manifest, cause):
    own("bad/01.yaml", "good/01.yaml")
    catalog = own("bad/pack.yaml", text=f"version: 1\n{manifest}\n")
    assert ids(catalog) == [["own/good/01"]]
    assert ["bad" in str(fault) and cause in str(fault) for fault in catalog.faults] == [True]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("chapters:\n- {place: bey, stages: [a]}", ":3: there is no place 'bey'. Did you mean 'bay'?"),
        ("chapters:\n- stages: [a]\n- stages: [a]", ":4: the stage 'a' is listed twice"),
        ("places:\n  x: {name: X, backdrop: nowhere, lantern: ff0000}", ":3: there is no 'nowhere_wide.jpg'"),
    ],
)
def test_check_names_the_line_of_a_packs_fault(own, tmp_path, text, fault):
    own("a.yaml")
    own("pack.yaml", text=f"version: 1\n{text}\n")
    with pytest.raises(ContentError) as raised:
        check_file(tmp_path / "pack.yaml")
    assert fault in str(raised.value)
