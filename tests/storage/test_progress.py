import json

import pytest

from sonic_tetris import InputError
from sonic_tetris.files.write import atomically
from sonic_tetris.storage.progress import Progress, load_progress, update_progress


def do_lesson(name):
    update_progress(lambda progress: progress.lessons.append(name))


def test_each_change_is_added_to_what_was_there():
    do_lesson("well")
    do_lesson("shapes")
    assert load_progress() == (Progress(lessons=["well", "shapes"]), None)


def test_a_damaged_file_is_kept_aside_and_reported(home):
    home.mkdir()
    (home / "progress.json").write_text("{oops")
    assert "kept as progress.json.damaged" in load_progress()[1]
    do_lesson("well")
    assert (home / "progress.json.damaged").read_text() == "{oops"


def test_a_newer_file_is_refused_by_name_and_left_alone(home):
    home.mkdir()
    (home / "progress.json").write_text('{"format": 7}')
    assert "format 7, from a newer version" in load_progress()[1]
    with pytest.raises(InputError):
        do_lesson("well")
    assert (home / "progress.json").read_text() == '{"format": 7}'


def test_what_a_later_version_added_is_kept(home):
    home.mkdir()
    (home / "progress.json").write_text('{"format": 1, "kind": "progress", "badges": ["gold"]}')
    do_lesson("well")
    assert json.loads((home / "progress.json").read_text())["badges"] == ["gold"]


def test_a_write_that_fails_leaves_the_old_file(tmp_path):
    def write_half():
        with atomically(tmp_path / "file") as file:
            file.write(b"ne")
            raise OSError("disk full")

    (tmp_path / "file").write_text("old")
    with pytest.raises(OSError, match="disk full"):
        write_half()
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("file", "old")]
