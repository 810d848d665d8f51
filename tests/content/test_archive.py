"""A zip is read as a folder, and as a stranger's file."""

import json
import random
import unicodedata
import zipfile

import pytest

from game.cli.main import main
from game.content.archive import MAX_ENTRIES, MAX_ZIP_BYTES
from game.content.catalog.catalog import Catalog
from game.content.catalog.unusable import unusable_files
from game.content.stage import find_stage, load_stage

STAGE = find_stage("1").read_bytes()


class Unflagged(zipfile.ZipInfo):
    """Its name is in some encoding that the zip does not state."""

    codec = "utf-8"

    def _encodeFilenameFlags(self):  # noqa: N802
        return self.filename.encode(self.codec), self.flag_bits


class OldWindows(Unflagged):
    codec = "cp437"


def write_zip(path, entries, kind=zipfile.ZipInfo, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in entries.items():
            archive.writestr(kind(name), data, method)
    return path


def nfd(text):
    return unicodedata.normalize("NFD", text)


@pytest.mark.parametrize(
    ("kind", "entries"),
    [
        (zipfile.ZipInfo, {"bánh.yaml": STAGE, "readme.txt": b"\xff"}),
        (zipfile.ZipInfo, {"Café/": b"", "Café/bánh.yaml": STAGE}),
        (zipfile.ZipInfo, {"Café\\bánh.yaml": STAGE}),
        (zipfile.ZipInfo, {"./Café/bánh.yaml": STAGE}),
        (OldWindows, {"Café/bánh.yaml": STAGE}),
        (
            Unflagged,
            {
                nfd("Chợ/bánh.yaml"): STAGE,
                nfd("__MACOSX/Chợ/._bánh.yaml"): b"\0",
                nfd("Chợ/.DS_Store"): b"\0",
            },
        ),
    ],
)
def test_a_zip_as_systems_make_it_is_one_pack(tmp_path, capsys, kind, entries):
    path = write_zip(tmp_path / "Pack.ZIP", entries, kind)
    (pack,) = Catalog(tmp_path).own_packs
    assert [(stage.file_name, load_stage(stage.path)) for stage in pack.stages] == [
        ("bánh.yaml", load_stage(find_stage("1")))
    ]
    assert unusable_files(tmp_path) == []
    assert main(["check", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["file"] == str(pack.stages[0].path)
    assert list(tmp_path.iterdir()) == [path]


def test_playtest_takes_a_zip_with_its_gate_and_tune_will_not_write_in_it(tmp_path, capsys):
    entries = {"a/1.yaml": STAGE, "a/pack.yaml": "version: 1\ngate: {max_shuffles_per_game: 9}"}
    before = (path := write_zip(tmp_path / "a.zip", entries)).read_bytes()
    main(["playtest", str(path), "--games", "10", "--jobs", "1", "--json", "--gate"])
    assert json.loads(capsys.readouterr().out)["games"] == 10
    assert main(["tune", str(path), "--stars", "--write", "--jobs", "1"]) == 1
    assert "Unzip the pack first" in capsys.readouterr().err
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("entries", "cause"),
    [
        ({"../up.yaml": STAGE}, "leads outside"),
        ({"a/../../up.yaml": STAGE}, "leads outside"),
        ({"..\\up.yaml": STAGE}, "leads outside"),
        ({"/root.yaml": STAGE}, "leads outside"),
        ({"C:/up.yaml": STAGE}, "leads outside"),
        ({"é.yaml": STAGE, nfd("é.yaml"): STAGE}, "twice"),
        ({"a/" * 9 + "1.yaml": STAGE}, "nested deeper"),
        ({f"{number}.yaml": b"" for number in range(MAX_ENTRIES + 1)}, "2,500 entries"),
        ({"1.yaml": bytes(17 * 2**20)}, "unpacks to over"),
        ({"1.yaml": b"#" * 2**20}, "larger than the limit of 256 KB"),
        ({"1.yaml": b"moves: ["}, "1.yaml:1:"),
        (
            {
                "1.yaml": STAGE,
                "pack.yaml": "version: 1\nplaces: {a: {name: A, backdrop: ../bay, lantern: '#ffffff'}}",
            },
            "only a name",
        ),
    ],
)
def test_a_zip_that_cannot_be_used_is_named_with_its_cause(tmp_path, capsys, entries, cause):
    path = write_zip(tmp_path / "bad.zip", entries)
    write_zip(tmp_path / "good.zip", {"1.yaml": STAGE})
    (fault,) = unusable_files(tmp_path)
    assert str(fault).startswith(str(path))
    assert cause in str(fault)
    assert "own/good.zip" in [pack.id for pack in Catalog(tmp_path).own_packs]
    assert main(["check", str(tmp_path)]) == 1
    assert cause in capsys.readouterr().err


def test_other_files_are_named_too(tmp_path):
    (tmp_path / "huge.zip").write_bytes(bytes(MAX_ZIP_BYTES + 1))
    (tmp_path / "cut.zip").write_bytes(write_zip(tmp_path / "empty.zip", {"a.txt": "a"}).read_bytes()[:-9])
    write_zip(tmp_path / "odd.zip", {"1.yaml": STAGE}, method=zipfile.ZIP_BZIP2)
    for name in ("kite.yaml.txt", "Thumbs.db", ".DS_Store"):
        (tmp_path / name).touch()
    causes = ["cut short", "no stage", "limit of 8 MB", "not a stage", "unusual method"]
    assert [cause in fault.cause for fault, cause in zip(unusable_files(tmp_path), causes, strict=True)] == [
        True
    ] * 5


def test_no_damage_to_a_zip_crashes_the_game(tmp_path):
    whole, rng = (
        write_zip(tmp_path / "a.zip", {"a/1.yaml": STAGE, "a/pack.yaml": "version: 1"}).read_bytes(),
        random.Random(1),
    )
    faults = 0
    for number in range(120):
        data = bytearray(whole)
        for _ in range(3):
            data[-rng.randrange(len(data) if number % 4 == 0 else 140)] = rng.choice(
                [0, 255, rng.randrange(256)]
            )
        (folder := tmp_path / str(number)).mkdir()
        (folder / "a.zip").write_bytes(data)
        faults += bool(unusable_files(folder))
    assert faults > 40
