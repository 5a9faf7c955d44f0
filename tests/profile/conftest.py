import pytest

from sonic_tetris.profile.load import load_profile


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path

    return write


@pytest.fixture
def load(write):
    return lambda text: load_profile(write("mine.yaml", text))
