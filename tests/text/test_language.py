"""The catalogue: what Babel finds, and changing the language while the game runs."""

import ast
import importlib
from string import Formatter

from babel.messages import Catalog

from sonic_tetris.profile.load import load_profile
from sonic_tetris.sonic import voice
from sonic_tetris.sonic.composer import Composer
from sonic_tetris.text import in_play, language, menus, modes, setup, times
from tests.pseudo_locale import ROOT, compiled, pseudo_locale, speaking, template

PACKAGE = ROOT / "sonic_tetris"


def test_the_language_changes_and_changes_back():
    with pseudo_locale():
        assert (menus.QUIT, times.spoken(60_000)) == ("Ǫûîţ", "1 ḿîñûţé")
        assert setup.VOICE_SAMPLE.startswith("çöļûḿñ 4")
        assert menus.PLACE.sub("", menus.ITEM.format(item="x", number=2, count=10)) == "x"
        assert language._("") == ""
    assert (menus.QUIT, times.spoken(60_000)) == ("Quit", "1 minute")


def test_plurals_and_their_clips_follow_the_rule_of_the_language():
    polish = Catalog("pl", fuzzy=False)
    polish.add(tuple(modes.ROWS_SENT), ("{count} rząd", "{count} rzędy", "{count} rzędów"))
    polish.add(("1 line", "{count} lines"), ("jedna linia", "{count} linie", "{count} linii"))
    with speaking(compiled(polish)):
        assert [modes.ROWS_SENT(n) for n in (1, 22, 5)] == ["1 rząd", "22 rzędy", "5 rzędów"]
        clips = {each.clips[0]: each for each in voice.vocabulary()["plain"]}
        assert [clips[in_play.short("lines", count=n).clips[-1]] for n in (1, 3, 5)] == [
            *("jedna linia", "linie", "linii")
        ]


def test_a_language_without_clips_goes_to_the_screen_reader():
    composer = Composer(load_profile("sonic"))
    assert not composer.words(in_play.short("danger")).by_reader
    with pseudo_locale():
        assert composer.words(in_play.short("danger")).by_reader


def test_babel_finds_notes_contexts_and_the_texts_in_yaml():
    found = template()
    assert found.get("{number} seconds").auto_comments
    assert found.get("Left", "button")
    assert found.get("Left", "status of a player")
    for text in ("You can put a piece in any column.", "There is no room to turn."):
        assert found.get(text)
    assert found.get(load_profile("sonic").description)


def test_every_field_has_a_name():
    for message in template():
        text = message.id[-1] if message.pluralizable else message.id
        fields = [field for _, field, _, _ in Formatter().parse(text) if field is not None]
        assert all(field[:1].isalpha() for field in fields), text


def has_messages(module):
    return module != language.__name__ and hasattr(importlib.import_module(module), "_")


def run_at_import(node):
    yield node
    for field, value in ast.iter_fields(node):
        if field != "body" or not isinstance(node, ast.FunctionDef | ast.Lambda):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from run_at_import(child)


def copies_taken_at_import(source):
    modules = set()
    for node in run_at_import(ast.parse(source)):
        match node:
            case ast.ImportFrom("sonic_tetris.text", names):
                named = (each for each in names if has_messages(f"{node.module}.{each.name}"))
                modules |= {each.asname or each.name for each in named}
            case ast.ImportFrom(str(module), names) if module.startswith("sonic_tetris.text."):
                yield from (e.name for e in names if e.name.isupper() and has_messages(module))
            case ast.Attribute(ast.Name(module), name) if module in modules:
                yield name
            case ast.Call(ast.Name("_" | "pgettext"), arguments):
                yield ast.unparse(arguments[-1])


def test_a_copy_of_a_message_is_noticed():
    source = """
from sonic_tetris.text import menus as words
from sonic_tetris.text.menus import QUIT
TITLE = words.TITLE
def late(label=words.HELP):
    return words.MAIN
"""
    assert list(copies_taken_at_import(source)) == ["QUIT", "TITLE", "HELP"]


def test_nothing_keeps_a_message_from_the_time_of_its_import():
    copies = {
        (name, copy)
        for path in PACKAGE.rglob("*.py")
        if not (name := path.relative_to(PACKAGE).as_posix()).startswith("text/")
        for copy in copies_taken_at_import(path.read_text(encoding="utf-8"))
    }
    assert copies == set()
