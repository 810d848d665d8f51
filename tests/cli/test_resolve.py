import json
import subprocess
import sys

import pytest

QUESTION = {"game": "campaign", "board": [[1, 1, 2, 1]], "move": [[0, 3], [0, 2]], "goals": {"1": 2}}
ANSWER = {"legal": True, "board": [[0, 0, 0, 2]], "collected": {"1": 3}}


def line(**changes):
    return json.dumps({**QUESTION, **changes})


def resolve(text, encoding="utf-8"):
    data = text if isinstance(text, bytes) else text.encode(encoding)
    done = subprocess.run([sys.executable, "-m", "game", "resolve"], input=data, capture_output=True)
    assert done.stderr == b""
    return done.returncode, [json.loads(answer) for answer in done.stdout.splitlines()]


def test_each_line_has_its_answer():
    exchanges = [
        (line(), ANSWER),
        (line(move=[[0, 0], [0, 1]]), {"legal": False}),
        (line(move=[[0, 0], [-1, 0]]), {"legal": False}),
        (line(move=[[0, 3], [0, 10**30]]), {"legal": False}),
        (
            line(refill=[3, 3, 3, 4, 5, 6, 1]),
            {**ANSWER, "board": [[4, 5, 6, 2]], "collected": {"1": 3, "3": 3}},
        ),
        (
            line(board=[[2, 1, 105, 103, -2, -1]]),
            {"legal": True, "board": [[2, 0, 0, 0, -2, -1]], "collected": {"1": 1}},
        ),
        (
            line(board=[[-2, 1, 2, 101]], specials_clear_scooters=True),
            {"legal": True, "board": [[0, 0, 0, 0]], "collected": {"1": 1, "2": 1}},
        ),
    ]
    questions, answers = zip(*exchanges, strict=True)
    assert resolve("\n".join(questions)) == (0, list(answers))


def test_a_bad_line_is_explained_and_the_rest_are_answered():
    faults = [
        ("{", "not JSON"),
        ("[1]", "expected an object"),
        ("[" * 100_000, "nested too deeply"),
        (line(game="2048", board=[[2**14284] * 2] * 2, move="left"), "more than 4,000 digits"),
        (line(note="x" * 3_000_000), "more than 1,000,000 characters"),
        (" " * 1_000_001 + line(), "more than 1,000,000 characters"),
        ("{}", "game must be one of"),
        (line(game=["campaign"]), "game must be one of"),
        ('{"game": "campaign"}', "board"),
        (line(board=[]), "1 to 12"),
        (line(board=[[]]), "1 to 12"),
        (line(board=[[1] * 13]), "1 to 12"),
        (line(board=[[1, 2], [1]]), "differ in length"),
        (line(board=[[1, 7]]), "7 at [0, 1]"),
        (line(board=[[1, True]]), "board.0.1"),
        (line(board=[[1, 2.5]]), "board.0.1"),
        (line(move="left"), "move"),
        (line(move=[[0, 0], [0, 1], [0, 2]]), "move"),
        (line(goals={"9": 1}), "goals has 9"),
        (line(goals={"1": -1}), "goals has a count below 0"),
        (line(refill=[101]), "refill has 101"),
        (line(refill=[4, 5]), "needs at least 3"),
    ]
    status, answers = resolve("\n".join([*(text for text, _ in faults), line()]))
    assert (status, answers.pop()) == (1, ANSWER)
    for number, ((_, words), answer) in enumerate(zip(faults, answers, strict=True), start=1):
        assert list(answer) == ["error"]
        assert answer["error"].startswith(f"line {number}: ")
        assert words in answer["error"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_input_as_windows_writes_it(encoding):
    assert resolve(f"{line()}\r\n\r\n{line()}\r\n", encoding) == (0, [ANSWER, ANSWER])


def test_bytes_that_are_no_text():
    status, answers = resolve(b"\x89PNG\xff\x00\n" + line().encode())
    assert (status, list(answers[0]), answers[1:]) == (1, ["error"], [ANSWER])


def test_the_largest_tiles_and_the_longest_line_are_answered():
    tile = 2**13287
    question = line(game="2048", board=[[tile] * 8] * 8, move="left").ljust(1_000_000)
    status, (first, second) = resolve(f"{question}\n{line()}")
    assert (status, first["points"], second) == (0, 64 * tile, ANSWER)


def test_no_odd_value_stops_any_game():
    pair = [[0, 2], [0, 3]]
    moves = {"campaign": pair, "tray": pair, "link": pair, "scoops": pair, "2048": "left"}
    odd = [None, True, -1, 256, 10**3999, -(10**3999), 1e999, float("nan"), "", "\ud800", [], {}, [[]]]
    questions = [
        line(**{"game": game, "board": [[2, 2, 4, 2]], "move": move, **change})
        for game, move in moves.items()
        for value in odd
        for change in (
            *({key: value} for key in ("board", "move", "goals", "refill", "fall", "free_swaps")),
            {"board": [[2, 2, value, 2]]},
            {"move": [[0, value], [0, 1]]},
            {"move": [[0, 0], [value, 0]]},
            {"move": [[value, value]]},
            {"goals": {"2": value}},
            {"refill": [value]},
        )
    ]
    _, answers = resolve("\n".join(questions))
    assert len(answers) == len(questions)
    assert [answer for answer in answers if "failed" in answer.get("error", "")] == []


def test_no_input():
    assert resolve("") == (0, [])
