import pytest

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.tree import MAX_DEPTH, Items, Section, tree_of
from sonic_tetris.files.yaml_reader import parse_yaml


def plain(node):
    if isinstance(node, Section):
        return {name: plain(entry.value) for name, entry in node.entries.items()}
    return [plain(item) for item in node.items] if isinstance(node, Items) else node.text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[0300, no, 1:30, ~, 2001-01-01]", ["0300", "no", "1:30", "~", "2001-01-01"]),
        ("Row Dwell: 1\nkey-dwell: 2", {"rowdwell": "1", "keydwell": "2"}),
        ("{a: 0,5 s, b: 4,000,000,c: 1}", {"a": "0,5 s", "b": "4,000,000", "c": "1"}),
        ("{a: Why? Or how?, b: [?, c?]}", {"a": "Why? Or how?", "b": ["?", "c?"]}),
        ("a: 1 # \x1b \x81 \ufffd\nb: > # \ufffd\n  c", {"a": "1", "b": "c"}),
        ("[4,5]", ["4", "5"]),
        ("a: \u201c4 s\u201d\nb: Bob\u2019s", {"a": "4 s", "b": "Bob\u2019s"}),
        ("a:\n\u00a0\u00a0b:\u00a04\u202fs\u200b", {"a": {"b": "4 s"}}),
        ("a:\t1\t# why\n\t\n\t# note\n", {"a": "1"}),
        ('{\n\t"a":"\\ud83c\\udfb5"\n}', {"a": "\U0001f3b5"}),
        ("---\na: !!int 1\n...\n---\n", {"a": "1"}),
        ("a: &x [1]\nb: *x", {"a": ["1"], "b": ["1"]}),
        ("- &x {a: 1, b: 2}\n- {A: 3, <<: *x}", [{"a": "1", "b": "2"}, {"a": "3", "b": "2"}]),
    ],
)
def test_values_stay_as_they_were_typed(text, expected):
    assert plain(parse_yaml(text, "file")) == expected


@pytest.mark.parametrize("text", ["", "\n", "# only a note\n", "---\n"])
def test_nothing_is_none(text):
    assert parse_yaml(text, "file") is None


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        ("a:\n\tb: 1", 2, "tab"),
        ("a:\n  \tb: 1", 2, "tab"),
        ("row_dwell: 1\n\nRow-Dwell: 2", 3, "twice, here and on line 1"),
        ("a:1\nb: 2", 1, 'Write "a: 1"'),
        ("a: 1\nb:2\nc: 3", 2, 'Write "b: 2"'),
        ("a: 1\nb:2", 2, 'Write "b: 2"'),
        ("a: 1\nb = 2\n", 2, "equals sign"),
        ("a\n  # note\n  b: 2", 1, '"a" is not a setting'),
        ("a: b: c", 1, "second colon"),
        ("a: 1\n  b: 2", 2, "line up"),
        ("a:\n    b: 1\n  c: 2", 3, "line up"),
        ('a: 1\nb: "x\nc: 2', 2, "never closed"),
        ("a: {b: 1\nc: 2", 1, "curly bracket"),
        ("a: [1\nc: 2", 1, "square bracket"),
        ('a: "C:\\Users"', 1, "backslash"),
        ('a: "\\UFFFFFFFF"', 1, "backslash"),
        ("```yaml\na: 1\n```", 1, "backticks"),
        ("a: 1\n```", 2, "backticks"),
        ("a: 1\nb: @x", 2, "cannot be understood"),
        ("a: 1\nb: \x1b[2J", 2, "invisible"),
        ("a: 1\n---\nb: 2", 2, "second document"),
        ("a: !!python/name:print", 1, "exclamation mark"),
        ("a: *x", 1, "star"),
        ("a: &x [*x]", 1, "star"),
        ("<<: 1", 1, "less-than"),
        ("[a]: 1", 1, "plain words"),
    ],
)
def test_a_slip_is_named_with_its_line(text, line, said):
    with pytest.raises(InputError) as caught:
        parse_yaml(text, "file")
    assert said in caught.value.problem
    assert caught.value.line == line


def copies(levels, each):
    lines = (f"- &a{n + 1} [{', '.join([f'*a{n}'] * each)}]" for n in range(levels))
    return "\n".join(["- &a0 x", *lines])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("[" * 100_000, "levels deep"),
        (copies(MAX_DEPTH, each=1), "levels deep"),
        (copies(9, each=9), "more than 20,000 values"),
        ("[" + "1, " * 20_000 + "]", "more than 20,000 values"),
    ],
    ids=["nested", "nested by copies", "multiplied by copies", "long"],
)
def test_limits(text, said):
    with pytest.raises(InputError, match=said):
        parse_yaml(text, "file")


def test_python_data_that_holds_itself_is_refused():
    data = []
    data.append(data)
    with pytest.raises(InputError, match="levels deep"):
        tree_of(data, "data")
