import os
import sys
from pathlib import Path

import pytest

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.text import read_text

TEXT = "name: Zoë\npace: 2\n"


@pytest.fixture
def read(tmp_path):
    def read(data, max_bytes=1000):
        path = tmp_path / "file"
        path.write_bytes(data)
        return read_text(path, max_bytes)

    return read


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *(("", encoding) for encoding in ("utf-8", "utf-16-le", "utf-16-be")),
        *(("\ufeff", f"utf-{n}") for n in ("8", "16-le", "16-be", "32-le", "32-be")),
    ],
)
def test_every_way_of_saving_gives_the_same_text(read, mark, encoding, line_end):
    assert read((mark + TEXT.replace("\n", line_end)).encode(encoding)) == TEXT


def test_a_closing_ctrl_z_is_dropped(read):
    assert read(TEXT.encode() + b"\x1a") == TEXT


@pytest.mark.parametrize(
    "data",
    [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", bytes(range(1, 256)), b"\0" * 64, b"{\\rtf1 a}"],
)
def test_what_is_not_text_is_refused(read, data):
    with pytest.raises(InputError, match="Save it as plain text"):
        read(data)


def test_the_size_limit_is_exact(read):
    assert len(read(b"a" * 1000)) == 1000
    with pytest.raises(InputError, match="limit is 1,000 bytes"):
        read(b"a" * 1001)


@pytest.mark.parametrize(
    ("name", "said"),
    [("gone", "no such file"), (".", "folder"), ("a\0b", "no such file"), ("a" * 5000, "file")],
    ids=["missing", "folder", "impossible name", "long name"],
)
def test_a_path_that_is_no_file_is_refused(tmp_path, name, said):
    with pytest.raises(InputError, match=said) as caught:
        read_text(tmp_path / name, 1000)
    assert caught.value.source == tmp_path / name


def test_a_file_without_permission_is_refused(tmp_path, monkeypatch):
    def refuse(*_):
        raise PermissionError

    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(InputError, match="do not have permission"):
        read_text(tmp_path / "file", 1000)


@pytest.mark.skipif(sys.platform == "win32", reason="needs /dev")
def test_a_pipe_is_read_and_an_endless_device_is_not():
    reader, writer = os.pipe()
    os.write(writer, TEXT.encode())
    os.close(writer)
    assert read_text(Path(f"/dev/fd/{reader}"), 1000) == TEXT
    os.close(reader)
    with pytest.raises(InputError, match="too large"):
        read_text(Path("/dev/zero"), 1000)
