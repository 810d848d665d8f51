"""What every command does with closed pipes, full disks and files that are in the way."""

import errno
import io
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

import pytest

from game.cli.main import main
from game.content.faults import ContentError
from game.content.reader.writer import save_file
from game.content.schemas import schema_files
from tests.cli.test_playtest import STAGE
from tests.cli.test_resolve import line

GOOD, BAD = f"{line()}\n".encode(), b"{\n"
ORIGINAL = Path(__file__).parents[1] / "fixtures/stages/original-1.json"


@pytest.fixture(autouse=True)
def stages(tmp_path):
    (tmp_path / "a.yaml").write_text(STAGE)
    (tmp_path / "b.yaml").write_text("[")
    (tmp_path / "kite.json").write_bytes(ORIGINAL.read_bytes())


@pytest.fixture
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def unread():
    """Runs a command whose standard output and error have lost their reader, and gives its status."""
    reader, writer = os.pipe()
    os.close(reader)

    def run(*words, **options):
        command = [sys.executable, "-m", "game", *map(str, words)]
        return subprocess.run(command, stdout=writer, stderr=writer, timeout=120, **options).returncode

    yield run
    os.close(writer)


class Failing(io.StringIO):
    def __init__(self, number):
        super().__init__()
        self.number = number

    def write(self, _):
        raise OSError(self.number, os.strerror(self.number))


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL])
@pytest.mark.parametrize(
    ("words", "status", "written"),
    [
        ("check a.yaml --json", 0, None),
        ("check a.yaml b.yaml --json", 1, None),
        ("playtest a.yaml --games 2 --jobs 1 --html r.html", 0, "r.html"),
        ("playtest a.yaml --games 2 --jobs 1 --gate --json --html r.html", 1, "r.html"),
        ("import b.yaml kite.json --out out", 1, "out/kite.yaml"),
        ("schemas --out out", 0, "out/tray.json"),
        ("deal link --level easy --count 1000000000", 0, None),
    ],
)
def test_a_closed_pipe_changes_no_status_and_no_file(here, monkeypatch, number, words, status, written):
    monkeypatch.setattr(sys, "stdout", Failing(number))
    monkeypatch.setattr(sys, "stderr", Failing(number))
    assert main(words.split()) == status
    assert not written or Path(written).stat().st_size


def test_a_real_closed_pipe(unread, tmp_path):
    stage = tmp_path / "a.yaml"
    assert unread("check", tmp_path, "--json") == 1
    assert unread("playtest", stage, "--games", 2, "--jobs", 2) == 0
    assert unread("tune", stage, "--win-rate", 60, "--write", "--jobs", 1) == 0
    assert stage.read_text() != STAGE
    assert unread("check", "--nonsense") == 2


@pytest.mark.parametrize(("last", "status"), [(GOOD, 0), (BAD, 1)])
def test_resolve_judges_the_lines_that_nobody_waits_for(unread, last, status):
    assert unread("resolve", input=GOOD * 5 + last) == status


def test_resolve_gives_up_on_endless_input_that_nobody_waits_for(unread):
    reader, writer = os.pipe()

    def feed():
        with suppress(OSError):
            while True:
                os.write(writer, GOOD)
        os.close(writer)

    threading.Thread(target=feed, daemon=True).start()
    with os.fdopen(reader) as endless:
        assert unread("resolve", stdin=endless) == 1


@pytest.mark.parametrize(
    "words", ["check a.yaml --json", "playtest a.yaml --games 2 --jobs 1", "deal link --level easy", "--help"]
)
def test_output_to_a_full_disk_is_a_failure(here, own_home, capsys, monkeypatch, words):
    monkeypatch.setattr(sys, "stdout", Failing(errno.ENOSPC))
    with pytest.raises(SystemExit, match="1"):
        sys.exit(main(words.split()))
    assert "Standard output cannot be written (No space left" in capsys.readouterr().err
    assert not list(own_home.iterdir())


def test_no_deals_of_a_bad_level_is_still_a_failure():
    assert main(["deal", "link", "--level", "nonsense", "--count", "0"]) == 1


@pytest.mark.parametrize("mine", ["mine", "[]", '{"$schema": "x", "title": "Mine"}'])
def test_schemas_replace_only_their_earlier_selves(here, capsys, mine):
    words, path = ["schemas", "--out", "out"], Path("out/tray.json")
    path.parent.mkdir()
    path.write_text(mine)
    assert (main(words), path.read_text(), list(path.parent.iterdir())) == (1, mine, [path])
    assert "--force" in capsys.readouterr().err
    assert main([*words, "--force"]) == 0
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"properties": {}}))
    assert (main(words), path.read_bytes()) == (0, schema_files()[path.name].encode())


def test_a_failed_save_loses_nothing(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = {file: file.read_bytes() for file in tmp_path.iterdir()}
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(ContentError, match=r"a\.yaml: .*No space left"):
        save_file(tmp_path / "a.yaml", b"new")
    assert {file: file.read_bytes() for file in tmp_path.iterdir()} == before


@pytest.mark.skipif(sys.platform == "win32", reason="links and modes are POSIX's")
def test_a_save_keeps_a_link_and_the_permissions(tmp_path):
    path, link = tmp_path / "a.yaml", tmp_path / "link.yaml"
    path.chmod(0o640)
    link.symlink_to(path)
    save_file(link, b"new")
    assert (link.is_symlink(), path.read_bytes(), path.stat().st_mode & 0o777) == (True, b"new", 0o640)
