import random
import re

import pytest

from game.content.campaign.draft import dump_draft, read_draft, rewrite_draft
from game.content.campaign.lesson import LessonStep
from game.content.paths import STAGES
from game.content.stage import Difficulty, load_stage
from game.rules.campaign import Tap
from game.rules.grid import Cell
from game.session.workshop.brushes import BRUSHES, Stroke, Tools, resized
from game.session.workshop.stage_document import ChangedOnDiskError, StageDocument

TYPED = """\
# My kite
Version: 1
name: Kite   # for now
difficulty: easy
moves: 16 # was 20
goals:
  # the main dish
  Phở: 9
  coffee: 4  # a few
legend: {a: pho}
board: |  # mind the tail
  ooooo
  ooaoo
  ooooo
  oo.oo
lesson:
  - text: Hello  # short
notes: Mine.
# The end
"""
TEXTS = [
    "Chợ Đêm",
    "a: b # c",
    "null",
    "007",
    "// x",
    "“q”",
    "'",
    "{x}, [y]",
    "#ffffff",
    "- a",
    "a " * 39 + "b",
    "%&*!|>",
]


def edited(draft, rng):
    setup, text = draft.setup, {"en": rng.choice(TEXTS), "vi": rng.choice(TEXTS)}
    cells = [Cell(rng.randrange(len(setup.board)), rng.randrange(len(setup.board[0]))) for _ in range(2)]
    stroke = Stroke(draft, Tools(rng.choice(BRUSHES), *(rng.random() < 0.2 for _ in range(3))), cells[0])
    stroke.move_to(cells[1])
    some = dict.fromkeys(sorted(rng.sample(range(1, 7), rng.randrange(6))), rng.randint(1, 3))
    return rng.choice(
        [
            *[stroke.draft] * 6,
            resized(draft, rng.randint(1, 12), rng.randint(1, 12)),
            draft.with_stage(name=rng.choice([text, dict.fromkeys(text, text["en"])])),
            draft.with_stage(notes=rng.choice(["", text["en"]]), seed=rng.choice([None, 0, 7])),
            draft.with_stage(difficulty=rng.choice(list(Difficulty)), stars=rng.choice([None, (2, 5)])),
            draft.with_stage(
                lesson=(LessonStep(text, rng.choice([None, Tap(cells[0])])),) * rng.randrange(3)
            ),
            draft.with_setup(moves=rng.randint(1, 40), grand_combos=rng.random() < 0.5),
            draft.with_setup(weights=some),
            draft.with_setup(goals=some),
        ]
    )


def comments_in(text):
    return sorted(re.findall(r"(?:^|[ \t])(# [A-Za-z ]{3,})", text, re.MULTILINE))


@pytest.mark.parametrize("seed", range(16))
def test_any_edit_reads_back_and_keeps_the_comments(seed):
    rng = random.Random(seed)
    shipped = rng.choice(sorted(STAGES.glob("journey/[0-9]*"))).read_text(encoding="utf-8")
    text, codec = [
        (TYPED, "utf-8"),
        (TYPED.replace("\n", "\r\n"), "utf-16"),
        (TYPED.replace("  ", "\t").replace("- text", "-\ttext"), "utf-8-sig"),
        (shipped, "utf-8"),
    ][seed % 4]
    data = text.encode(codec)
    draft, comments = read_draft(data, "a.yaml"), comments_in(text)
    for _ in range(12):
        draft = edited(edited(draft, rng), rng)
        data = rewrite_draft(data, "a.yaml", draft)
        assert read_draft(data, "a.yaml") == draft == read_draft(dump_draft(draft), "a.yaml")
        assert comments_in(data.decode(codec)) == comments
        assert ("\r\n" in text) == (data.decode(codec).count("\r\n") == data.decode(codec).count("\n"))


@pytest.fixture
def kite(tmp_path):
    (path := tmp_path / "kite.yaml").write_text(TYPED, encoding="utf-8")
    return path


def with_moves(document, moves):
    document.change(document.draft.with_setup(moves=moves))
    return document


def test_only_what_was_edited_changes(store, kite):
    document = StageDocument.open(store, kite)
    document.save()
    assert kite.read_text(encoding="utf-8") == TYPED
    document.change(
        Stroke(document.draft, Tools(next(each for each in BRUSHES if each.name == "tree")), Cell(0, 0)).draft
    )
    with_moves(document, 12).save()
    board = "  T o o o o\n  o o A o o\n  o o o o o\n  o o . o o\n"
    wanted = re.sub(r"(  oo.oo\n)+", board, TYPED).replace("16", "12").replace("a: pho", "a: pho, T: tree")
    assert kite.read_text(encoding="utf-8") == wanted.replace("a few\n", "a few\n  envelope: 10\n")


def test_undo_and_redo_go_all_the_way(store):
    document = StageDocument.new(store)
    first = document.draft
    for moves in range(30, 230):
        with_moves(document, moves)
    while document.can_undo:
        document.undo()
    assert (document.draft, document.is_modified) == (first, False)
    while document.can_redo:
        document.redo()
    assert document.draft.setup.moves == 229


def test_a_file_that_changed_on_disk_is_not_overwritten_unasked(store, kite):
    document = with_moves(StageDocument.open(store, kite), 12)
    kite.write_text(theirs := TYPED.replace("Kite ", "Theirs ") + "# More\n", encoding="utf-8")
    assert not document.follow_file()
    with pytest.raises(ChangedOnDiskError):
        document.save()
    assert kite.read_text(encoding="utf-8") == theirs
    document.save(overwrite=True)
    assert (load_stage(kite).name["en"], load_stage(kite).setup.moves) == ("Kite", 12)
    assert "# More" in kite.read_text(encoding="utf-8")


def test_a_new_file_that_appears_meanwhile_is_not_overwritten_either(store, tmp_path):
    document = StageDocument.open(store, path := tmp_path / "new.yaml")
    path.write_text("theirs")
    with pytest.raises(ChangedOnDiskError):
        document.save()
    document.save_copy()
    assert (path.read_text(), load_stage(document.key)) == ("theirs", document.draft.stage)


def test_with_nothing_unsaved_it_follows_its_file(store, kite):
    document = StageDocument.open(store, kite)
    kite.write_text(TYPED.replace("16", "3"), encoding="utf-8")
    assert document.follow_file()
    assert (document.draft.setup.moves, document.is_on_disk) == (3, True)


def test_every_draft_outlasts_the_program_and_still_knows_its_file(open_store, kite):
    store = open_store()
    with_moves(StageDocument.open(store, kite), 12)
    with_moves(StageDocument.new(store), 77)
    store.close()
    kite.write_text(TYPED + "# Theirs\n", encoding="utf-8")
    store = open_store()
    assert StageDocument.resume(store).draft.setup.moves == 77
    document = StageDocument.open(store, kite)
    assert document.draft.setup.moves == 12
    with pytest.raises(ChangedOnDiskError):
        document.save()


def test_two_stages_of_one_name_get_two_files(store):
    documents = [with_moves(StageDocument.new(store), moves) for moves in (5, 6)]
    for document in documents:
        document.save()
    assert [load_stage(document.key).setup.moves for document in documents] == [5, 6]
