"""Whatever the game exports as a replay, it reads back."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.content.checking import check_file
from game.content.faults import ContentError
from game.content.reader.text import MAX_BYTES, MAX_LINES, MAX_REPLAY_BYTES
from game.content.replay import dump_replay, load_replay

FIXTURES = Path(__file__).parents[1] / "fixtures"
FILES = {
    "campaign": "replays/version-1.yaml",
    "scoops": "scoops/replay_v1.yaml",
    "link": "link/replay-version-1.yaml",
    "tray": "tray/replay-version-1.yaml",
    "2048": "2048/replay-version-1.yaml",
}


def changed(game, **changes):
    replay = load_replay(FIXTURES / FILES[game])
    return replace(replay, record=replace(replay.record, **changes))


def first_move(game):
    return changed(game).record.moves[0]


@pytest.fixture
def check(tmp_path):
    def check_text(text, encoding="utf-8"):
        path = tmp_path / "game.yaml"
        path.write_text(text, encoding=encoding)
        return check_file(path)

    return check_text


def test_a_long_2048_game_however_it_is_saved(check):
    replay = changed("2048", moves=(first_move("2048"), "undo") * 5_000)
    text = dump_replay(replay).replace("\n", " " * 2_500 + "\n")
    assert len(text) > MAX_BYTES
    assert check(text, "utf-16") == replay


def test_a_tray_game_of_30_000_undos_and_redos(check):
    swap = next(move for move in changed("tray").record.moves if ">" in move)
    replay = changed("tray", moves=(swap, *("undo", "redo") * 15_000))
    assert check(dump_replay(replay)) == replay


def test_a_relaxed_link_game_left_running_for_hours(check):
    setup = {**changed("link").record.setup, "clock": "relaxed"}
    waits = tuple(f"wait@{second}000" for second in range(1, 7 * 3600))
    assert check(dump_replay(changed("link", setup=setup, moves=waits))).record.moves[-1] == waits[-1]


@pytest.mark.parametrize("game", FILES)
@pytest.mark.parametrize("seed", [-(10**18) + 1, 2**64])
def test_any_seed(check, game, seed):
    replay = changed(game, seed=seed, moves=())
    assert check(dump_replay(replay)) == replay


@pytest.mark.parametrize("level", ["🏮", "", "null", "#1:_a", "&more", "“x”", "灯"])
def test_any_level_name(check, level):
    replay = changed("link", setup={**changed("link").record.setup, "level": level})
    assert check(dump_replay(replay)) == replay


def test_a_title_in_one_language(check):
    text = dump_replay(changed("campaign")).replace('  en: "Bowl of Pho"\n', "")
    assert check(text).title == dict.fromkeys(("en", "vi"), "Tô Phở Đặc Biệt")


OVER_A_LIMIT = {
    "16,384 KB": ("#", MAX_REPLAY_BYTES),
    "1,000,000 lines": ("  - undo\n", MAX_LINES),
    "20,000 values": ("  - []\n", 21_000),
}


@pytest.mark.parametrize("limit", OVER_A_LIMIT)
def test_a_replay_over_a_limit_is_refused_by_naming_it(check, limit):
    line, times = OVER_A_LIMIT[limit]
    with pytest.raises(ContentError, match=limit):
        check(dump_replay(changed("tray")) + line * times)


def test_other_files_keep_their_smaller_limit(check):
    with pytest.raises(ContentError, match="256 KB"):
        check("version: 1\nmoves:\n" + "  - undo\n" * 30_000)
