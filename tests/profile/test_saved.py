import zlib

import pytest

from sonic_tetris import InputError
from sonic_tetris.profile.find import settings_path
from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.saved import Choice, load_saved, save_choice


def test_with_nothing_saved_the_profile_is_sonic(home):
    assert load_saved() == (load_profile("sonic"), None)
    assert not home.exists()


@pytest.mark.parametrize("name", ["untimed", "off", "Zoë's #1 \U0001f3b5", "settings"])
def test_a_choice_comes_back(write, home, name):
    write(f"home/profiles/{name}.yaml", "extends: speech\ndescription: Mine\npace: 7")
    assert save_choice(Choice("visual")) is None
    assert save_choice(Choice(name)) is None
    assert load_saved() == (load_profile(name), None)
    assert sorted(path.name for path in home.iterdir()) == ["profiles", "settings.yaml"]


def test_a_chosen_profile_that_goes_gives_a_quiet_sonic_and_a_reason(write, home):
    mine = write("home/profiles/mine.yaml", "extends: visual\npace: fast")
    save_choice(Choice("mine", {"sound.output": "left"}))
    assert "mine.yaml, line 2" in load_saved()[1]
    assert str(home) not in load_saved()[1]
    mine.unlink()
    profile, problem = load_saved()
    assert (profile.name, profile.sound.volume, profile.sound.output) == ("sonic", 10, "left")
    assert 'no profile called "mine"' in problem


@pytest.mark.parametrize(
    ("text", "kept_as", "loads"),
    [
        ("extends: speech\npace: 7\n", "settings.yaml.kept", True),
        ("# my note\nextends: speech\n", "settings.yaml.kept", True),
        ("\0\0\0", "settings.yaml.damaged", False),
        ("", "settings.yaml.damaged", False),
    ],
)
def test_a_file_that_the_game_did_not_write_is_kept(write, home, text, kept_as, loads):
    write("home/settings.yaml", text)
    profile, problem = load_saved()
    assert (profile.name, problem is None) == ("speech" if loads else "sonic", loads)
    assert kept_as in save_choice(Choice("visual"))
    assert (home / kept_as).read_text() == text
    assert load_saved() == (load_profile("visual"), None)


def test_a_newer_file_is_refused_by_name_and_left_alone(write, home):
    path = write("home/settings.yaml", "format: 2\nextends: speech\n")
    assert "format 2" in load_saved()[1]
    with pytest.raises(InputError, match="format 2"):
        save_choice(Choice("visual"))
    assert (list(home.iterdir()), path.read_text()) == ([path], "format: 2\nextends: speech\n")


def test_a_line_added_to_the_games_file_counts_and_is_kept(home):
    save_choice(Choice("speech"))
    with (home / "settings.yaml").open("a") as file:
        file.write("pace: 7\n")
    assert load_saved()[0].pace == 7
    assert "settings.yaml.kept" in save_choice(Choice("visual"))


def as_a_later_version_saves(text):
    settings_path().parent.mkdir(parents=True)
    settings_path().write_bytes(b"%s# %08x\n" % (text.encode(), zlib.crc32(text.encode())))
    return settings_path().read_bytes()


def test_a_newer_format_is_left_alone_though_the_game_itself_wrote_it():
    before = as_a_later_version_saves("format: 2\nextends: speech\n")
    with pytest.raises(InputError, match="format 2"):
        save_choice(Choice("visual"))
    assert settings_path().read_bytes() == before


def test_settings_with_a_later_versions_name_among_them_are_not_lost(home):
    before = as_a_later_version_saves("format: 1\nextends: speech\ntempo: 50\nmood: calm\n")
    assert "settings.yaml.damaged" in save_choice(Choice("visual"))
    assert (home / "settings.yaml.damaged").read_bytes() == before
