"""From raw tables to the CSV and the page, against numbers that are worked out here."""

import json
import shutil

import pytest

from sonic_tetris.report.cautions import cautions
from sonic_tetris.report.command import write_report
from sonic_tetris.report.reading import read_study
from tests.report.studies import edit, keep_rows, page, raw, table, tidy

EVERYONE = (1, 2, 3, 4)
# Each participant's mean lines. Their two games have one fewer and one more.
LINES = {
    "see-fast": (4, 5, 6, 9),
    "see-slow": (5, 7, 9, 15),
    "hear-fast": (2, 2, 3, 5),
    "hear-slow": (5, 6, 10, 15),
}


def numbers(row, *names):
    return pytest.approx([float(row[name]) for name in names], abs=5e-4)


def test_pairs_main_effects_and_the_interaction(study):
    for who in EVERYONE:

        def lines(row, who=who):
            mean = LINES[row["condition"]][who - 1]
            return {"lines": mean + 2 * int(row["trial"]) - 3 if row["block"] == "test" else 99}

        edit(table(study, who, "games"), lines)
    write_report(study)
    found = {row["contrast"]: row for row in tidy(study, "comparisons", measure="lines")}
    # The differences are 1, 2, 3 and 6: the SD is the root of 14/3, and the critical t is 3.1824.
    pair = found["see-slow minus see-fast"]
    assert numbers(pair, "n", "difference", "sd", "t", "dz") == [4, 3, 2.1602, 2.7775, 1.3887]
    assert numbers(pair, "ci_low", "ci_high", "p") == [-0.4374, 6.4374, 0.0691]
    effects = {row["kind"]: row for row in found.values()}
    assert effects["presentation"]["contrast"] == "Presentation: sonic minus visual"
    assert numbers(effects["presentation"], "difference", "sd") == [-1.5, 0.5774]  # -1 -2 -1 -2
    assert numbers(effects["tempo"], "difference", "sd") == [4.5, 2.6458]  # 2 3 5 8
    assert numbers(effects["interaction"], "difference", "sd") == [3, 1.1547]  # 2 2 4 4
    best = min(found.values(), key=lambda row: float(row["p"]))
    assert numbers(best, "p_holm") == [9 * float(best["p"])]
    assert float(best["p_holm_report"]) > float(best["p_holm"])
    shown = page(study)
    row = ["Lines", "see-fast", "4", "6", "2.16", "2.56 to 9.44"]
    assert row in shown.rows("Outcomes, block test")
    assert ["Lines", "hear-slow", "4", "99", "0", "none"] in shown.rows("Outcomes, block puzzle")
    row = ["see-slow minus see-fast", "4", "3", "\N{MINUS SIGN}0.437 to 6.44", "1.39"]
    assert shown.rows("Differences in Lines")[3][:5] == row
    assert [row[2] for row in shown.rows("From game to game") if row[1] == "test 2"] == ["4"] * 4


def test_a_participants_times_and_shares_come_from_their_test_games(study):
    write_report(study)
    games = [row for row in raw(table(study, 2, "games")) if row["block"] == "test"]
    games = [row for row in games if row["condition"] == "hear-fast"]
    pieces = [p for row in games for p in raw(table(study, 2, f"play_run-{int(row['run']):03}"))]
    found = tidy(study, "means", participant_id="sub-2", condition="hear-fast", block="test")
    found = {row["measure"]: float(row["value"]) for row in found}
    for name in ("first_key_latency", "listening_time", "time_to_drop", "rank"):
        assert found[name] == pytest.approx(sum(float(piece[name]) for piece in pieces) / 6)
    heard = [float(cell) for row in games for name, cell in row.items() if "sound_" in name]
    fit = sum(float(row["sound_fit"]) for row in games)
    assert found["share_fit"] == pytest.approx(100 * fit / sum(heard))
    assert "No cue played in see-fast and see-slow." in page(study).text


def test_scores_are_compared_only_within_a_tempo(study):
    assert any("different tempos are not comparable" in line for line in write_report(study))
    given = [row for row in tidy(study, "comparisons", measure="score") if row["difference"]]
    assert [row["contrast"] for row in given] == [
        *("Presentation: sonic minus visual", "hear-fast minus see-fast"),
        "hear-slow minus see-slow",
    ]
    untested = tidy(study, "comparisons", measure="pieces")
    assert {(row["untested"], row["p"], row["dz"]) for row in untested} == {("no_variance", "", "")}


def test_raw_tlx_needs_all_six_items(study):
    ratings = {"mental": 10, "physical": 20, "temporal": 30, "performance": 40, "effort": 50}

    def rate(row):
        if row["questionnaire"] == "nasa-tlx":
            last = "n/a" if row["condition"] == "see-fast" else 90
            return {"value": ratings.get(row["item"], last)}
        return None

    edit(table(study, 1, "answers"), rate)
    said = write_report(study)
    found = tidy(study, "means", participant_id="sub-1", measure="raw_tlx")
    assert {row["condition"]: row["value"] for row in found} == dict.fromkeys([*LINES][1:], "40")
    assert len(tidy(study, "means", participant_id="sub-1", measure="nasa-tlx.mental")) == 4
    assert tidy(study, "comparisons", measure="raw_tlx", kind="tempo")[0]["n"] == "3"
    assert not any("incomplete" in line or "unbalanced" in line for line in said)


def test_a_block_that_was_done_in_part_is_left_out(study):
    path = table(study, 1, "games")
    last = raw(path)[-1]
    edit(path, lambda row: {"status": "stopped"} if row == last else None)
    said = " ".join(write_report(study))
    for caution in ("incomplete: sub-1.", "unbalanced", "With the 3 who", "interrupted: 1."):
        assert caution in said
    where = {"participant_id": "sub-1", "block": "test", "condition": last["condition"]}
    assert tidy(study, "means", measure="lines", **where) == []
    assert [row["analysed"] for row in tidy(study, "games", **where)] == ["FALSE", "FALSE"]
    for row in tidy(study, "comparisons", measure="time_to_drop"):
        assert row["n"] == ("3" if last["condition"] in row["weights"] else "4")
    assert page(study).rows("Incomplete") == [["sub-1", f"test in {last['condition']}"]]


def test_a_study_that_is_being_run_gets_a_report(study):
    keep_rows(table(study, 2, "games"), 3)
    for path in (table(study, 2, "games"), table(study, 2, "play_run-004")):
        path.write_bytes(path.read_bytes() + b"4\thear-fa")
    for run in range(5, 14):
        table(study, 2, f"play_run-{run:03}_events").unlink()
        (study / "sourcedata" / "sub-2" / f"run-{run:03}_start.json").unlink()
    table(study, 3, "games").unlink()
    (study / "sub-4").rename(study.parent / "withdrawn")
    said = " ".join(write_report(study))
    assert "incomplete: sub-2 and sub-3." in said
    assert "have no data, and are left out: sub-4." in said
    assert "needs at least 2" in said
    games = tidy(study, "games", participant_id="sub-2")
    assert [row["status"] for row in games] == ["finished"] * 3 + ["interrupted"]
    assert len(tidy(study, "pieces", participant_id="sub-2", status="finished")) == 8
    assert len(tidy(study, "pieces", participant_id="sub-2", run="4", analysed="FALSE")) == 2
    assert {row["untested"] for row in tidy(study, "comparisons", measure="lines")} == {"too_few"}


def test_a_protocol_that_was_reworded_is_a_caution(study):
    assert "was changed" not in " ".join(cautions(read_study(study)))
    (study / "sourcedata" / "protocol-0123456789ab.yaml").touch()
    assert "Compare its 2 copies" in " ".join(cautions(read_study(study)))


def test_a_study_with_nothing_finished_gets_a_report(study):
    for who in EVERYONE:
        keep_rows(table(study, who, "games"), 0)
        table(study, who, "answers").unlink()
    assert "No game has been finished yet, so there are no results." in write_report(study)
    assert tidy(study, "means") == page(study).all("figure") == []


def test_peoples_data_has_its_lateness_and_no_mark(study):
    for path in study.rglob("*.json"):
        path.write_text(path.read_text().replace('"simulated": true', '"simulated": false'))

    def as_if_live(row):
        if row.get("item") == "comments":
            return {"simulated": "FALSE", "text": "Fun."}
        if "onset" not in row:
            return {"simulated": "FALSE"}
        late_s = 0.005 if row["trial_type"] == "cue" else 0.001
        return {"simulated": "FALSE", "actual": f"{float(row['onset']) + late_s:.4f}"}

    for path in study.rglob("*.tsv"):
        edit(path, as_if_live)
    said, shown = write_report(study), page(study)
    assert "simulat" not in (" ".join(said[:-1]) + shown.all("body")[0].text).lower()
    assert {row["simulated"] for row in tidy(study, "comparisons")} == {"FALSE"}
    late = {tuple(row[:2]): row[3:] for row in shown.rows("How late events ran")}
    assert late["hear-fast", "Cues"] == ["5.0", "5.0", "5.0", "0.0"]
    assert late["see-slow", "Timed events"] == late["see-slow", "Keys"] == [*["1.0"] * 3, "100.0"]
    assert ("see-slow", "Cues") not in late


def test_scores_against_different_rivals_are_not_compared(study):
    path = study / "sourcedata" / "design.json"
    design = json.loads(path.read_bytes())
    for rung, condition in enumerate(design["conditions"], 1):
        condition |= {"mode": "ladder", "rung": rung}
    path.write_text(json.dumps(design))
    for sitting in study.rglob("sitting-*.json"):
        sitting.write_text(json.dumps(json.loads(sitting.read_bytes()) | {"design": design}))
    assert "different modes, rungs" in " ".join(write_report(study))
    scores = tidy(study, "comparisons", measure="score")
    assert {row["untested"] for row in scores} == {"not_comparable"}


def test_it_says_when_test_games_were_paused(study):
    edit(table(study, 1, "games"), lambda row: {"pauses": 2})
    count = sum(row["kind"] == "test" for row in raw(table(study, 1, "games")))
    assert f"Test games that were paused: {count}." in " ".join(write_report(study))


def test_it_says_who_is_lost_for_want_of_a_threshold(stairs, tmp_path):
    study = shutil.copytree(stairs, tmp_path / "study")
    assert "no threshold" not in " ".join(cautions(read_study(study)))
    edit(table(study, 1, "games"), lambda row: {"threshold": "n/a"})
    assert "ended with no threshold: 1." in " ".join(cautions(read_study(study)))
