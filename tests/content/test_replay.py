import unicodedata
from dataclasses import replace
from pathlib import Path

import pytest

from game.content.faults import ContentError
from game.content.replay import Replay, dump_replay, load_replay
from game.rules.campaign import CampaignGame, Outcome
from tests.support.boards import drawn, open_setup, played_out, random_setup, tidy
from tests.support.records import record_of, restore

VERSION_1 = Path(__file__).parents[1] / "fixtures/replays/version-1.yaml"
TEXT = VERSION_1.read_text(encoding="utf-8")
TITLE = {"en": "Lotus", "vi": "Hoa Sen"}


@pytest.fixture
def load(tmp_path):
    def load_text(text, encoding="utf-8"):
        path = tmp_path / "game.yaml"
        path.write_bytes(text.encode(encoding))
        return load_replay(path)

    return load_text


def test_a_version_1_replay_plays_to_the_same_end():
    replay = load_replay(VERSION_1)
    assert replay.title == {"en": "Bowl of Pho", "vi": "Tô Phở Đặc Biệt"}
    game = restore(replay.record)
    assert (game.outcome, game.moves_left) == (Outcome.WON, 6)
    assert drawn(game.rows) == tidy("#22441# / 1232412 / 2423145 / 1211441 / 2443213 / ##113##")
    assert dump_replay(replay) == TEXT


@pytest.mark.parametrize("seed", range(25))
def test_any_game_reads_back_equal(load, seed):
    replay = Replay(record_of(played_out(random_setup(seed), seed)), TITLE)
    assert load(dump_replay(replay)) == replay


@pytest.mark.parametrize("seed", [0, -7, 2**63 - 1, 10**40])
def test_any_seed_and_a_game_without_moves(load, seed):
    replay = Replay(record_of(CampaignGame(open_setup(allow_initial_matches=True), seed)), TITLE)
    assert load(dump_replay(replay)) == replay


@pytest.mark.parametrize(
    "title", ["no", "007", "a: b #1", '"it\'s" \\n', "null", "", "- [x] 👨\u200d🍳", "“Phở”"]
)
def test_a_title_stays_text(load, title):
    replay = replace(load_replay(VERSION_1), title={"en": title, "vi": title})
    assert load(dump_replay(replay)) == replay


def test_a_title_in_one_language_with_control_characters(load):
    replay = replace(load_replay(VERSION_1), title={"vi": "a\nb\x1bc"})
    assert load(dump_replay(replay)).title == {"en": "a b c", "vi": "a b c"}


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (TEXT.replace("\n", "\r\n"), "utf-8-sig"),
        (TEXT, "utf-16"),
        (unicodedata.normalize("NFD", TEXT), "utf-8"),
        (TEXT.replace("0,4>0,5", "0, 4 > 0, 5  # a note").replace("dragon_fly@", "Dragon_Fly @ "), "utf-8"),
    ],
    ids=["notepad", "powershell", "decomposed", "typed"],
)
def test_a_file_as_people_save_it(load, text, encoding):
    assert load(text, encoding) == load_replay(VERSION_1)


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("version: 1", "version: 2", 2, "Update Pho Logic"),
        ("game: campaign", "game: campain", 3, "Did you mean 'campaign'"),
        ("rules: 1", "rules: 2", 4, "Update Pho Logic"),
        ("rules: 1", "rules: 0", 4, "no rules version 0"),
        ("seed: 25", "seed: many", 8, "seed"),
        ("seed: 25", "seed: 25\nspeed: 2", 9, "speed"),
        ("seed: 25", "seed: 26", 24, "not a legal swap"),
        ("moves: 14", "moves: 0", 10, "moves"),
        ("{pho: 12", "{pizza: 12", 11, "pizza"),
        ("pho: 24", "pho: -1", 12, "pho"),
        ("o o o F o o o", "o o o F o o", 16, "ragged"),
        ("o o o F o o o", "o o o Q o o o", 16, "'Q'"),
        ("banh_mi: 18, banh_xeo: 18, ca_phe_trung: 18, goi_cuon: 18, ", "", 13, "cannot be dealt"),
        ("4,4>5,4", "4,4 to 5,4", 25, "move 2, '4,4 to 5,4', is not a move"),
        ("4,4>5,4", "4,4>1,1", 25, "apart"),
        ("4,4>5,4", "40,4>41,4", 25, "not a legal swap"),
        ("dragon_fly@2,0", "dragon_fly@0,0", 28, "no food"),
        ("3,3>4,3\n", "3,3>4,3\n  - 1,1>1,2\n", 33, "after the end"),
    ],
)
def test_a_fault_names_its_line_and_cause(load, old, new, line, words):
    assert TEXT.count(old) == 1
    with pytest.raises(ContentError) as raised:
        load(TEXT.replace(old, new))
    [fault] = raised.value.faults
    assert (Path(fault.file).name, fault.line) == ("game.yaml", line)
    assert words in str(fault)


def test_a_file_cut_short_is_a_fault_or_a_shorter_game(load):
    whole, lengths = load_replay(VERSION_1).record, set()
    for end in range(0, len(TEXT), 5):
        try:
            record = load(TEXT[:end]).record
        except ContentError:
            continue
        assert record == replace(whole, moves=whole.moves[: len(record.moves)])
        lengths.add(len(record.moves))
    assert lengths


def test_a_missing_file(tmp_path):
    with pytest.raises(ContentError, match="no such file"):
        load_replay(tmp_path / "gone.yaml")


def test_the_example_in_the_manual(load):
    manual = (Path(__file__).parents[2] / "docs/designers/replays.md").read_text(encoding="utf-8")
    example = manual.split("```yaml\n")[1].split("```")[0]
    assert dump_replay(load(example)).endswith(example)
