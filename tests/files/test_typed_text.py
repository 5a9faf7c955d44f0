"""In every kind of file, what was typed is kept whole, or refused with its line and the fix."""

import re

import pytest
from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from sonic_tetris.files.errors import InputError
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.key_script import load_key_script
from sonic_tetris.session.lesson_file import load_lesson
from sonic_tetris.session.position import load_position
from sonic_tetris.study.protocol import load_protocol
from tests.manual.pages import blocks, page

CONDITIONS = "conditions: {a: {profile: study-sonic, presentation: sonic}}\n"
BLOCKS = "blocks: {test: {games: 1}}\n"
LESSON = "title: A\nteaches: fit\nsteps: [{position: {queue: O}, do: Drop it, press: hard}]\n"
CZECH = "Souhlasím s účastí, řekl."


@pytest.fixture
def saved(tmp_path):
    def saved(content, name="file.yaml"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return saved


@pytest.fixture
def consent(saved):
    return lambda typed: load_protocol(saved(f"{CONDITIONS}consent: {typed}\n{BLOCKS}")).consent


@pytest.fixture
def item(saved):
    def item(typed):
        form = f"after: q\nquestionnaires:\n  q:\n    items:\n      i: {typed}\n"
        return load_protocol(saved(form + CONDITIONS + BLOCKS)).after[0].items[0]

    return item


@pytest.fixture
def seeds(saved):
    def seeds(typed):
        protocol = load_protocol(saved(f"{CONDITIONS}blocks:\n  test:\n    seeds: {typed}\n"))
        return [start.seed for start in protocol.blocks[0].starts]

    return seeds


def refusal(read, typed):
    with pytest.raises(InputError) as caught:
        read(typed)
    return caught.value.line, caught.value.problem


@pytest.mark.parametrize(
    ("typed", "line", "said"),
    [
        ("Approved as study #42 by the board.", 2, '"#42 by the board." would be left out'),
        ("Approved.  #42 is its number.", 2, "would be left out"),
        ("Go to room # 4", 2, "would be left out"),
        ("Approval no. # H-24", 2, "would be left out"),
        ("Approved, ref. # ABC, by the board.", 2, "would be left out"),
        ("It is short. # of games is three.", 2, "would be left out"),
        ("Follow us.  #SonicTetris is our tag.", 2, "would be left out"),
        ("Press the # key", 2, "would be left out"),
        ("To go on, press #", 2, "would be left out"),
        ("Approved as\n  study #42.", 3, "would be left out"),
        ("Approved as study\n  #42 by the board", 3, "would be left out"),
        ("Press the\n  # key to go on.", 3, "would be left out"),
        ("#42 is its number.", 2, "would be left out"),
        ("\n  #42 is\n  its number.", 3, "would be left out"),
        ("Study #42 by\n  the board.", 2, "hash sign"),
        ("Study\n  #42 by\n  the board.", 3, "hash sign"),
        ("&more of it", 2, "ampersand"),
        ("*Required field", 2, "starts with a star"),
        ("*Please* read", 2, "quotation marks"),
        ("!Important", 2, "exclamation mark"),
        (">5", 2, "greater-than sign"),
        ("Note: we store it.", 2, "second colon"),
        ("We store all your games.\n  Contact: us", 3, "go on with the text above"),
        ("We store\n  all of your games.\n  Contact: us", 4, "go on with the text above"),
        ("\n  Contact: us", 3, "holds a colon"),
        ('"Games" are stored.', 2, "goes on after that is closed"),
        ("'It's stored.'", 2, "goes on after that is closed"),
        ("[Draft] We store it.", 2, "goes on after that is closed"),
        ("[Draft]", 2, "starts with a bracket"),
        ('"We store it.\ndebrief: Thanks\ntitle: "A study"', 2, "never closed"),
        ('"It is in C:\\new"', 2, "backslash"),
        ('"Left\\back"', 2, "backslash"),
        ("Aged \uf0b3 18", 2, 'cannot be shown or spoken, after "Aged"'),
    ],
)
def test_a_text_that_would_lose_something_is_refused(consent, typed, line, said):
    found, problem = refusal(consent, typed)
    assert (found, said in problem) == (line, True), problem


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ('"Approved as study #42 by the board."', "Approved as study #42 by the board."),
        (">  # why\n  Note: study #42,\n  #43 & [more]", "Note: study #42, #43 & [more]"),
        ("C# & F#, *both* at 10:30! [Really?]", "C# & F#, *both* at 10:30! [Really?]"),
        ('"\u201cStored\u201d"', "\u201cStored\u201d"),
        ("'C:\\new'", "C:\\new"),
        ('"One.\\nTwo."', "One. Two."),
        ("&terms Stored\ndebrief: *terms", "Stored"),
        ("Stored  # 2 lines", "Stored"),
        ("Stored   #why\n         # and why not.", "Stored"),
        ("Stored\t# why", "Stored"),
        ("Stored. # why", "Stored."),
        ("Stored.  # This is why.", "Stored."),
        ('"Stored" #42', "Stored"),
        ("Stored\n  # why", "Stored"),
        ("Stored\n#42 is why.", "Stored"),
    ],
)
def test_a_text_is_kept_whole_and_without_its_comment(consent, typed, kept):
    assert consent(typed) == kept


@pytest.mark.slow
@settings(
    max_examples=150, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(st.lists(st.text("ab14#&*!?:,[]{}'>|%-", min_size=1, max_size=3), max_size=4))
def test_any_punctuation_is_kept_or_refused(consent, item, words):
    typed = " ".join(["We", *words, "agree"])
    assume(not re.search(r"[?!] #|} ?#", typed))  # A comment may follow a sentence, or the braces.
    for read in (consent, lambda typed: item(f"{{text: on, ask: {typed}}}").ask):
        try:
            kept = read(typed)
        except InputError as error:
            kept = typed if error.line else None
        assert kept == typed


def test_a_question_mark_between_braces_is_kept(item):
    asked = item("{ask: Is $1,000 much? Really?, choices: [yes, no, why?, ?]}")
    assert (asked.ask, asked.answers) == ("Is $1,000 much? Really?", ("yes", "no", "why?", "?"))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("{ask: Overall, how was it?, text: on}", '"how was it?" is taken for a setting'),
        ("{ask: Well, at 10:30?, text: on}", '"at 10:30?" is taken for a setting'),
        ("{ask: Was #1 best, text: on}", "hash sign"),
        ("{ask: Rate: fun, text: on}", "holds a colon or a bracket"),
        ("{ask: A, choices: [under $1,000, more]}", '"under $1,000" can be read in two ways'),
        ("{ask: A, choices: [under $1,500,more]}", '"under $1,500" can be read in two ways'),
        ("{ask: A, choices: [0,5 h, 1 h]}", '"0,5 h" can be read in two ways'),
        ("{ask: A, choices: [speech (NVDA, JAWS), braille]}", "around each item"),
        ("{ask: A, choices: [\u201cYes, often\u201d, \u201cNo\u201d]}", "around each item"),
        ("{ask: A, choices: [\u2018Yes, often\u2019, \u2018No\u2019]}", "around each item"),
        ("{ask: A, choices: [none, #1, #2,\n        more]}", '"#1, #2," would be left out'),
        ("{ask: A, choices: [Other: say, none]}", "holds a colon"),
    ],
)
def test_a_text_that_brackets_would_split_is_refused(item, typed, said):
    line, problem = refusal(item, typed)
    assert (line, said in problem) == (5, True), problem


def test_a_hash_in_a_listed_choice_is_refused(item):
    typed = "\n        ask: A\n        choices:\n        - Hall\n        # - 2\n        - Room #1"
    assert refusal(item, typed)[0] == 10
    assert item(typed.replace("Room #1", '"Room #1"')).answers == ("Hall", "Room #1")


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("[1,2,3]", ("1", "2", "3")),
        ("[0-99,100-199]", ("0-99", "100-199")),
        ("[under 18,18-40]", ("under 18", "18-40")),
        ("[yes,no, maybe]", ("yes", "no", "maybe")),
        ("[sad :(, glad :)]", ("sad :(", "glad :)")),
        ('["under $1,000", more]', ("under $1,000", "more")),
    ],
)
def test_choices_that_have_one_reading(item, typed, kept):
    assert item(f"{{ask: A, choices: {typed}}}").answers == kept


@pytest.mark.parametrize(
    ("typed", "fix"),
    [
        ("[1,000, 2,000]", "Write 1000 for one number"),
        ("[1,000,2,000]", "Write 1000 for one number"),
        ("[7, 1,500]", "Write 1500 for one number"),
        ("[1,500,2,500]", "Write 1500 for one number"),
        ("[1,000,000]", "Write 1000000 for one number"),
        ("[1.000, 2.000]", "Write either 1000 or 1"),
    ],
)
def test_a_seed_with_separators_is_refused(seeds, typed, fix):
    line, problem = refusal(seeds, typed)
    assert (line, fix in problem) == (4, True), problem


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("[1,2,3] #why", [1, 2, 3]),
        ("[42,123]", [42, 123]),
        ("[001,002]", [1, 2]),
        ("[1,2, 3]", [1, 2, 3]),
        ("[100,200,\n      300]", [100, 200, 300]),
        ("7 #8", [7]),
    ],
)
def test_seeds_that_have_one_reading(seeds, typed, kept):
    assert seeds(typed) == kept


def test_the_manuals_example_is_read_whole(saved):
    protocol = load_protocol(saved(blocks(page("writing-files.md"), "yaml")[0]))
    assert protocol.consent == "Approved as study #42. Contact: the lab's desk, in room #4."
    assert protocol.questionnaires["about"].items[0].answers == ("under $1,000", "more")


def test_a_comment_after_a_name_or_a_number_is_a_comment(saved):
    text = "extends: sonic #1\nsound:\n  volume: 50 #quiet\n  output: left # 1\n  width: 1.000\n"
    sound = load_profile(saved(text)).sound
    assert (sound.volume, sound.output, sound.width) == (50, "left", 1)


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("My try #2  # why", "My try #2"),
        ("#1 for me", "#1 for me"),
        ("Try\n  #2 of 3", "Try #2 of 3"),
        ("&more", "&more"),
        ("Mine  # why", "Mine"),
        ("# none yet", ""),
    ],
)
def test_a_profile_opens_with_all_of_its_description(saved, typed, kept):
    assert load_profile(saved(f"extends: sonic\ndescription: {typed}\n")).description == kept


def test_a_hash_in_a_files_name_does_not_choose_another_file(saved):
    saved("extends: sonic\ntempo: 50\n", "slow.yaml")
    saved("extends: sonic\ntempo: 60\n", "slow #2.yaml")
    assert load_profile(saved("extends: slow #2.yaml\n")).tempo == 60
    text = BLOCKS + "conditions:\n  a:\n    presentation: both\n    profile: slow #2.yaml\n"
    assert refusal(load_protocol, saved(text))[0] == 5
    quoted = load_protocol(saved(text.replace("slow #2.yaml", '"slow #2.yaml"')))
    assert quoted.conditions[0].profile.name == "slow #2.yaml"


def test_a_lessons_sentence_is_not_cut(saved):
    assert refusal(load_lesson, saved(f"{LESSON}done: That was lesson #1.\n"))[0] == 4
    assert refusal(load_lesson, saved(f"{LESSON}done: {{hard}} drops it.\n"))[0] == 4


@pytest.mark.parametrize("row", ["###...###", "###...#####", "###\u2026####"])
def test_a_mistyped_row_is_not_dropped_as_a_comment(saved, row):
    line, problem = refusal(load_position, saved(f"board:\n  .#########\n  {row}\n"))
    assert (line, "quotation marks around each row" in problem) == (3, True)


FILES = {
    "profile": (load_profile, "extends: sonic\ntempo: 50{}\n", "\ndescription: {}"),
    "protocol": (load_protocol, CONDITIONS + BLOCKS[:-1] + "{}\n", "\nconsent: {}"),
    "position": (load_position, "hold: T\nqueue: IO{}\n", "\nboard: {}"),
    "lesson": (load_lesson, LESSON[:-1] + "{}\n", "\ndone: {}"),
    "key script": (load_key_script, "0 tap left\n5 tap hard{}\n", "\n9 tap {}"),
}


def meaning(read):
    """A protocol also holds its own text, comments and all."""
    return (read.conditions, read.blocks, read.consent) if hasattr(read, "consent") else read


@pytest.mark.parametrize("kind", FILES)
@pytest.mark.parametrize("encoding", ["cp1250", "utf-8-sig", "utf-16", "utf-16-be"])
def test_a_comment_in_any_encoding_changes_nothing(saved, kind, encoding):
    load, text, _ = FILES[kind]
    plain = meaning(load(saved(text.replace("{}", ""))))
    commented = f"# {CZECH}\n" + text.replace("{}", f" # {CZECH}")
    assert meaning(load(saved(commented.encode(encoding)))) == plain


@pytest.mark.parametrize("kind", FILES)
def test_a_stray_byte_in_a_value_is_refused_with_its_line(saved, kind):
    load, text, value = FILES[kind]
    text = f"# {CZECH}\n" + text.replace("{}", value.format(CZECH))
    line, problem = refusal(load, saved(text.encode("cp1250")))
    assert (line, problem[-17:]) == (text.count("\n"), "save it as UTF-8.")


@pytest.mark.parametrize(
    ("content", "line"),
    [
        (b"description: >\n  One\n  tw\xf8o\n", 3),
        (b"description: 'One\n  tw\xf8o'\n", 2),
        (b"sound:\n  width: 5\n\xa0\xa0volume: 5\n", 3),
        (b"tempo: 50\npace:\xa02\nrumble: on\n", 2),
        ("tempo: 50\ndescription: \ud800!\n".encode("utf-16", "surrogatepass"), 2),
    ],
)
def test_a_stray_byte_is_found_wherever_it_stands(saved, content, line):
    found, problem = refusal(load_profile, saved(content))
    assert (found, "save it as UTF-8" in problem) == (line, True)


def test_a_stray_byte_in_a_descriptions_comment_is_not_kept(saved):
    assert load_profile(saved(b"extends: sonic\ndescription: Mine # \xe8\n")).description == "Mine"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_utf_8_and_utf_16_read_alike(saved, encoding):
    text = f"{CONDITIONS}{BLOCKS}consent: {CZECH}\n"
    assert load_protocol(saved(text.encode(encoding))).consent == CZECH
