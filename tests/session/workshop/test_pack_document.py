import shutil

import pytest

from game.content.catalog.catalog import JOURNEY, Catalog
from game.content.catalog.pack import load_pack
from game.content.faults import ContentError
from game.content.paths import STAGES
from game.content.stage import find_stage, load_stage
from game.profile.stages import StageProfile
from game.session.campaign import best_move
from game.session.workshop.pack_document import PackDocument
from game.session.workshop.stage_document import add_own_stage
from tests.support.sessions import open_session
from tests.support.wins import winning_seed


@pytest.fixture
def document(store):
    document = PackDocument.create(store, {"en": "Kites", "vi": "Diều"})
    for number in "123":
        document.add_stage(0, find_stage(number))
    return document


def order(document):
    return [
        [stage.path.stem for stage in document.stages_in(index)]
        for index in range(len(document.pack.chapters))
    ]


def win_first_stage(store, path):
    session = open_session("campaign", store, stage=path, seed=winning_seed(1))
    while move := best_move(session.game):
        session.play(move)


def test_stages_move_within_and_between_chapters(document):
    document.add_chapter(1)
    first = document.pack.stages[0]
    seen = []
    for step in (-1, 1, 1, 1, 1, -1):
        document.move_stage(first, step)
        seen.append("|".join("".join(name[1] for name in names) for names in order(document)))
    assert seen == ["123|", "213|", "231|", "23|1", "23|1", "231|"]
    document.remove_chapter(0)
    assert order(document) == [["02", "03", "01"]]


def test_a_typed_pack_keeps_its_comments_and_other_keys(store, document):
    typed = (
        "# Mine\nversion: 1\norder: 3 # early\n"
        "chapters:\n  - name: Dusk # soft\n    stages:\n      - 2 # best\n  - stages: [1]\n"
    )
    (manifest := document.folder / "pack.yaml").write_text(typed)
    document = PackDocument(store, document.folder)
    document.set_place(1, "hue", load_pack(STAGES / JOURNEY, JOURNEY).places["hue"])
    document.move_stage(document.pack.stages[0], 1)
    document.rename_chapter(0, None)
    document.rename({"en": "New", "vi": "Mới"})
    assert (order(document), document.pack.order, document.pack.places["hue"].music) == (
        [["03", "02"], ["01"]],
        3,
        "hue",
    )
    assert all(
        comment in manifest.read_text(encoding="utf-8")
        for comment in ("# Mine", "# early", "# soft", "# best")
    )


def test_a_loose_stage_moves_in_and_out_with_its_result(store, document):
    loose = add_own_stage(store, load_stage(find_stage("1")))
    win_first_stage(store, loose)
    inside = document.add_stage(0, loose)
    assert not loose.exists()
    assert list(StageProfile(store).results()) == [f"{document.pack.id}/{inside.stem}"]
    document.remove_stage(document.pack.stages[-1])
    assert load_stage(loose) == load_stage(find_stage("1"))
    assert list(StageProfile(store).results()) == [f"own/{loose.stem}"]


def test_an_export_plays_elsewhere_and_keeps_its_progress_under_any_name(document, open_store, tmp_path):
    friend = open_store(tmp_path / "friend")
    (stages := friend.folder / "stages").mkdir()
    path = shutil.move(document.export(), stages)
    (pack,) = Catalog(stages).own_packs
    assert (pack.name["vi"], len(pack.stages)) == ("Diều", 3)
    win_first_stage(friend, pack.stages[0].path)
    shutil.move(path, stages / "kites (1).zip")
    assert StageProfile(friend).next_stage(Catalog(stages).own_packs[0]).number == 2


def test_a_pack_with_a_fault_is_not_exported(store, document):
    document.pack.stages[1].path.write_text("version: 1")
    with pytest.raises(ContentError, match=r"02\.yaml"):
        document.export()
    assert not (store.folder / "exports").exists()
