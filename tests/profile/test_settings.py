import re
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from sonic_tetris.profile.load import load_profile
from sonic_tetris.profile.settings import SETTINGS

MANUAL = (Path(__file__).parents[2] / "docs" / "profiles.md").read_text(encoding="utf-8")


def test_the_table_has_one_row_for_each_field_of_the_model():
    rows = [(*setting.path.split(".")[:-1], setting.field) for setting in SETTINGS]

    def leaves(model, at):
        for field in fields(model):
            value, path = getattr(model, field.name), (*at, field.name)
            yield from leaves(value, path) if is_dataclass(value) and path not in rows else [path]

    assert sorted(leaves(load_profile("sonic"), ())) == sorted([*rows, ("name",), ("notes",)])


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.path)
def test_the_manual_has_every_setting(setting):
    path = re.sub(r"^channels\.\w+", "channels.NAME", setting.path)
    (row,) = (line for line in MANUAL.splitlines() if line.startswith(f"| `{path}` |"))
    assert setting.meaning in row


def test_the_manuals_examples_load(load):
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    assert {load(example).notes for example in examples} == {()}
