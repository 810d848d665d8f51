import base64
import random
import struct
import textwrap
import zlib
from dataclasses import replace
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.catalog.share_code import MAX_LETTERS, decode, encode
from game.content.faults import ContentError
from game.content.paths import STAGES
from game.content.stage import load_stage
from tests.support.campaign_moves import EVERY_OBSTACLE

STAGE = load_stage(EVERY_OBSTACLE)
CODE = encode(STAGE, "a.yaml")


def code_of(packed):
    return "PHO1:" + base64.b64encode(struct.pack(">HI", len(packed), zlib.crc32(packed)) + packed).decode()


def deflated(data):
    return zlib.compress(data, wbits=-15)


def test_every_shipped_stage_comes_back_and_a_usual_one_is_short():
    for path in (*STAGES.glob("campaign/[0-9]*"), *STAGES.glob("journey/[0-9]*"), *STAGES.glob("examples/*")):
        code = encode(stage := load_stage(path), str(path))
        assert decode(code) == stage
        assert len(code) < 600 or stage.lesson, path


def test_a_code_of_version_1_opens():
    code = (Path(__file__).parents[2] / "fixtures/stages/share-code-1.txt").read_text()
    stage = decode(code)
    assert (stage.name["vi"], stage.setup.moves, len(stage.setup.board)) == ("Cánh Diều", 12, 4)


@pytest.mark.parametrize(
    "sent",
    [
        " ".join(CODE),
        "\r\n".join(textwrap.wrap(CODE, 40)),
        "> " + "\n> ".join(textwrap.wrap(CODE, 40)),
        f"Try this: `{CODE}` and tell me!",
        CODE[:50] + "\u200b\u00ad\u00a0" + CODE[50:],
    ],
)
def test_it_survives_a_chat(sent):
    assert decode(sent) == STAGE


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        ("", "not a share code"),
        (CODE[3:], "not a share code"),
        (CODE[:7], "cut short"),
        (CODE[:-1], "cut short: 1 of"),
        (CODE[:100] + CODE[101:] + "A", "checksum"),
        (CODE.replace("PHO1", "PHO2"), "version 2"),
        (CODE + "A" * MAX_LETTERS, "limit of 8,000"),
        ("A" * 10**7, "limit of 8,000"),
        (code_of(deflated(b"#" * 3_000_000)), "limit of 64 KB"),
        (code_of(b"\xff" * 20), "holds no stage"),
        (code_of(deflated(b"version: 1\nmoves: many")), "the code:2:"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_one_is_refused_with_its_cause(sent, cause):
    with pytest.raises(ContentError, match=cause):
        decode(sent)


def test_no_mangling_crashes_the_reader_or_gives_another_stage():
    rng, refused = random.Random(1), 0
    for _ in range(3000):
        letters = list(CODE)
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(letters))
            letters[at : at + rng.randrange(3)] = rng.choices("Az09+/=: \0é\ud800", k=rng.randrange(3))
        try:
            assert decode("".join(letters)) == STAGE
        except ContentError:
            refused += 1
    assert refused > 2000


def test_no_contents_with_a_right_checksum_crash_the_reader():
    rng, text, refused = random.Random(2), EVERY_OBSTACLE.read_bytes(), 0
    for _ in range(300):
        data = bytearray(rng.choice([text, packed := deflated(text)]))
        is_packed = data == packed
        data[rng.randrange(len(data))] = rng.randrange(256)
        try:
            decode(code_of(bytes(data) if is_packed else deflated(bytes(data))))
        except ContentError:
            refused += 1
    assert refused > 150


def test_a_stage_too_long_for_a_code_is_refused():
    with pytest.raises(ContentError, match=r"a\.yaml: its code would be over"):
        encode(replace(STAGE, notes=random.Random(1).randbytes(9000).hex()), "a.yaml")


def test_the_commands_carry_a_stage_over_and_overwrite_nothing(tmp_path, capsys):
    assert main(["share", str(EVERY_OBSTACLE)]) == 0
    command = ["import", "--code", capsys.readouterr().out, "--out", str(tmp_path)]
    assert main(command) == 0
    path = Path(capsys.readouterr().out.strip())
    assert load_stage(path) == STAGE
    path.write_text("mine")
    assert (main(command), path.read_text()) == (1, "mine")
    assert (main([*command, "--force"]), load_stage(path)) == (0, STAGE)


@pytest.mark.parametrize("name", ["../../up", "/etc/x", "CON", "pack", "日本", "C:\\x"])
def test_no_name_chooses_where_it_is_written(tmp_path, name):
    code = encode(replace(STAGE, name={"en": name, "vi": name}), "")
    assert main(["import", "--code", code, "--out", str(tmp_path / "out")]) == 0
    (path,) = (path for path in tmp_path.rglob("*") if path.is_file())
    assert path.parent == tmp_path / "out"
    assert path.stem not in ("con", "pack", "")
