"""Whole reports, with their plots: what a screen reader, a spreadsheet and a validator find."""

import base64
import itertools
import json
import re
import shutil
import subprocess
import sys
from functools import partial
from xml.etree import ElementTree

import matplotlib
import pytest

from sonic_tetris.report import plots
from sonic_tetris.report.command import write_report
from sonic_tetris.study.tables import as_text, from_text
from tests.report.studies import edit, out, page, raw, table, tidy

TYPED = ['=HYPERLINK("x","y")', "<script>alert(1)</script> {0} &amp;", 'très "bien", 音', "n/a"]


def files(root):
    paths = (path for path in root.rglob("*") if "derivatives" not in path.parts)
    return {path.relative_to(root): path.read_bytes() for path in paths if path.is_file()}


@pytest.fixture(scope="module")
def reported(crossed, tmp_path_factory):
    root = shutil.copytree(crossed, tmp_path_factory.mktemp("reported") / "study")
    for who, typed in enumerate(TYPED, 1):
        cells = {"comments": {"text": as_text(typed)}}
        edit(table(root, who, "answers"), lambda row, cells=cells: cells.get(row["item"]))
    before = files(root)
    write_report(root)
    assert files(root) == before
    return root


@pytest.fixture(scope="module")
def shown(reported):
    return page(reported)


def drawn_text(image):
    svg = base64.b64decode(image.attributes["src"].removeprefix("data:image/svg+xml;base64,"))
    return list(ElementTree.fromstring(svg).itertext())


@pytest.mark.slow
def test_headings_are_in_order_and_the_contents_lead_to_them(shown):
    levels = [int(each.tag[1]) for each in shown.all("h1", "h2", "h3", "h4")]
    assert (shown.all("html")[0].attributes["lang"], levels[0], levels.count(1)) == ("en", 1, 1)
    assert all(after <= before + 1 for before, after in itertools.pairwise(levels))
    sections = [(f"#{h.attributes['id']}", h.text) for h in shown.all("main")[0].all("h2")]
    assert [(a.attributes["href"], a.text) for a in shown.all("a")] == sections


@pytest.mark.slow
def test_every_table_has_a_caption_scoped_headers_and_whole_rows(shown):
    for each in shown.all("table"):
        head, *rows = each.all("tr")
        assert each.all("caption")[0].text.endswith("(simulated data)")
        assert {cell.attributes["scope"] for cell in head.all()} == {"col"}
        assert rows
        for row in rows:
            assert row.all()[0].attributes["scope"] == "row"
            assert sum(int(c.attributes.get("colspan", 1)) for c in row.all()) == len(head.all())


def test_every_plot_is_described_marked_and_followed_by_its_table(shown):
    parts = shown.all("figure", "table")
    assert len(shown.all("figure")) > 10
    for figure, following in itertools.pairwise(parts):
        if figure.tag == "figure":
            (image,) = figure.all("img")
            number = re.search(r"table (\d+)", image.attributes["alt"])[1]
            assert following.all("caption")[0].text.startswith(f"Table {number}.")
            assert re.search(r"\d", figure.all("li")[0].text)
            assert "SIMULATED DATA" in drawn_text(image)


def test_nothing_is_fetched_or_run(shown):
    assert shown.all("script", "link", "iframe", "b") == []
    assert not re.search(r"url\(|@import", shown.all("style")[0].text)


def test_simulated_data_is_marked_everywhere(reported, shown):
    assert shown.all("title")[0].text == "Simulated data: <b>Eyes</b> & ears"
    assert shown.all("body")[0].text.strip().startswith("SIMULATED DATA")
    assert not re.search(r"(?i)(?<!simulated )participant", shown.text)
    for path in out(reported).glob("*.csv"):
        assert {row["simulated"] for row in tidy(reported, path.stem)} == {"TRUE"}
    for path in out(reported).glob("*.json"):
        assert json.loads(path.read_bytes())["Simulated"] is True


def test_typed_text_stays_text(reported, shown):
    assert [row[1] for row in shown.rows("Answers to comments")] == TYPED
    cells = [row["text"] for row in tidy(reported, "answers", item="comments")]
    assert list(map(from_text, cells)) == TYPED
    assert [cell[0] for cell in cells] == ["'", "'", "t", "'"]
    assert (out(reported) / "answers.csv").read_bytes().startswith(b"\xef\xbb\xbf")
    chosen = [row["text"] for row in tidy(reported, "answers", item="hand")]
    assert shown.rows("Answers to hand")[1] == ["=Right", str(chosen.count("'=Right"))]


def test_the_dictionary_has_every_column_and_measure(reported):
    dictionary = json.loads((out(reported) / "dictionary.json").read_bytes())
    paths = list(out(reported).glob("*.csv"))
    assert {p.stem for p in paths} == {"games", "pieces", "answers", "means", "comparisons"}
    for path in paths:
        assert list(dictionary[path.name]) == list(tidy(reported, path.stem)[0])
    for row in tidy(reported, "means"):
        assert dictionary["Measures"][row["measure"]]["Units"] == row["unit"]


def test_a_timelines_cues_add_up_to_its_pieces_listening_time(reported, shown):
    (figure,) = (each for each in shown.all("figure") if "A piece in hear-slow" in each.text)
    number, run, who = re.search(r"piece (\d+) in run (\d+) of sub-(\d+)", figure.text).groups()
    piece = raw(table(reported, who, f"play_run-{int(run):03}"))[int(number) - 1]
    rows = shown.rows("A piece in hear-slow")
    assert sum(float(row[2]) for row in rows) == pytest.approx(float(piece["listening_time"]))
    keys = [float(row[0]) for row in rows if row[1] == "Key"]
    assert (keys[0], keys[-1]) == (float(piece["first_key_latency"]), float(piece["time_to_drop"]))


@pytest.mark.slow
def test_the_validator_still_accepts_the_dataset(reported):
    program = shutil.which("bids-validator-deno", path=f"{sys.prefix}/bin") or "bids-validator-deno"
    done = subprocess.run([program, reported], capture_output=True, text=True, timeout=120)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_a_staircase_in_one_condition_with_no_test_block(stairs):
    write_report(stairs)
    stored = [raw(table(stairs, who, "games")) for who in (1, 2)]
    found = [(row["threshold"], int(row["games"])) for row in tidy(stairs, "thresholds")]
    assert found == [(games[-1]["threshold"], len(games)) for games in stored]
    shown = page(stairs)
    for row, games in zip(shown.rows("Staircases on row_dwell"), stored, strict=True):
        assert row[2:4] == [games[-1]["threshold"], "4"]
        assert row[4].count("failed") == sum(game["passed"] == "FALSE" for game in games)
    assert "見る" in drawn_text(shown.all("img")[0])
    assert "nothing to compare" in shown.text
    assert "Outcomes" not in [heading.text for heading in shown.all("h2")]


def test_plots_take_no_text_for_mathematics_whatever_the_settings():
    with matplotlib.rc_context({"text.usetex": True}):
        svg = plots.svg(partial(plots.shares, {r"$\bad{$": {"$5 <or> $6": 100}}), False)
    assert {r"$\bad{$", "$5 <or> $6"} <= set(ElementTree.fromstring(svg).itertext())
