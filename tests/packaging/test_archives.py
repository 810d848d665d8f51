import re
import tarfile
from configparser import ConfigParser
from fnmatch import fnmatch
from zipfile import ZipFile

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from building import archive, extras, macos, speech
from building.target import PACKAGING, ROOT, BuildError, Target, all_targets
from game import __version__

CONFIG = ConfigParser()
CONFIG.read(ROOT / "setup.cfg", encoding="utf-8")
PINS = dict(re.findall(r"^(\S+)==(\S+)$", (PACKAGING / "requirements.txt").read_text(), re.MULTILINE))
PINS.update([speech.PIN.split("==")])


def filled(tag, root):
    target = Target(tag, root)
    for file in (*target.programs, target.data / "assets" / "phở.png"):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(b"x")
    return target


def modes_in(path):
    if path.suffix == ".zip":
        with ZipFile(path) as contents:
            return {entry.filename: entry.external_attr >> 16 & 0o777 for entry in contents.infolist()}
    with tarfile.open(path) as contents:
        return {entry.name: entry.mode for entry in contents}


@pytest.mark.parametrize("tag", [target.tag for target in all_targets()])
def test_an_archive_is_one_folder_whose_programs_can_be_run(tag, tmp_path):
    target = filled(tag, tmp_path)
    packed = archive.pack(target)
    modes = modes_in(packed)

    assert packed.name.startswith(f"pho-logic-{__version__}-{tag}.")
    assert {name.split("/")[0] for name in modes} == {f"pho-logic-{__version__}"}
    assert {name.split("/")[-1]: mode for name, mode in modes.items()} == {
        "phở.png": 0o644,
        **{program.name: 0o755 for program in target.programs},
    }


def test_an_archive_that_is_too_large_is_not_left_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(archive, "MOST_BYTES", 10)
    with pytest.raises(BuildError, match="over"):
        archive.pack(filled("win_amd64", tmp_path))
    assert not list((tmp_path / "dist").iterdir())


def test_every_dependency_is_pinned_within_its_range_and_credited():
    for line in CONFIG["options"]["install_requires"].strip().splitlines():
        wanted = Requirement(line)
        assert PINS[canonicalize_name(wanted.name)] in wanted.specifier
    credits = (ROOT / "THIRD_PARTY.md").read_text(encoding="utf-8").lower()
    assert [name for name in PINS if name.replace("fontpkg-baloo-2", "baloo 2") not in credits] == []


def test_pip_is_sent_to_no_second_index():
    assert CONFIG["build_apps"]["use_optimized_wheels"] == CONFIG["build_apps"]["pypi_extra_indexes"] == ""


def test_the_builds_take_every_data_file_and_no_script():
    patterns = CONFIG["build_apps"]["include_patterns"].replace("**/", "").split()
    for folder in ("assets", "models", "stages"):
        for file in (ROOT / folder).rglob("[!.]*.*"):
            is_taken = any(fnmatch(file.relative_to(ROOT).as_posix(), pattern) for pattern in patterns)
            assert is_taken == (file.suffix not in (".py", ".pyc")), file


def test_a_wheel_with_no_licence_stops_the_build(tmp_path):
    wheel = tmp_path / "thing-1-py3-none-any.whl"
    with ZipFile(wheel, "w") as contents:
        contents.writestr("thing/LICENSE.py", "")
    with pytest.raises(BuildError, match="no licence"):
        extras.licence_of(wheel)
    with ZipFile(wheel, "a") as contents:
        contents.writestr("thing-1.dist-info/licenses/COPYING", "Share it.")
    assert extras.licence_of(wheel) == "Share it."


@pytest.mark.parametrize(("tag", "oldest"), [("macosx_10_15_x86_64", "10.15"), ("macosx_11_0_arm64", "11.0")])
def test_info_plist_names_the_program_its_version_and_the_oldest_system(tag, oldest):
    info = macos.info(Target(tag))
    assert info["CFBundleExecutable"] == Target(tag).programs[0].name
    assert (info["CFBundleShortVersionString"], info["LSMinimumSystemVersion"]) == (__version__, oldest)
