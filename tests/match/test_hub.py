"""What a hub refuses, and that nobody else is the worse for it."""

import gc
import json
import weakref

import pytest

from sonic_tetris.formats.protocol import MAX_BYTES, encode
from sonic_tetris.match import match_host
from sonic_tetris.match.room import Room
from sonic_tetris.modes.table import RULES
from tests.match.guests import House, client_for

HOUR_MS = 3_600_000


def hello(**changes):
    return json.dumps(json.loads(client_for().hello()) | changes)


def steps(*tokens, first=0, **fields):
    return encode("steps", match=1, first=first, steps=tokens, **fields)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (hello(protocol=2), "version"),
        (hello(protocol=True), "version"),
        (encode("greetings", protocol=2), "version"),
        (hello(room="a/b"), "code"),
        (hello(name="\x1b\x00 "), "name"),
        (hello(create=False), "no-room"),
        (hello(rule="switch", players=3), "too-many"),
        (hello(rule="marathon"), "malformed"),
        (hello(key=7), "malformed"),
        (hello(key="x" * 65), "malformed"),
        (hello(tempo={"pace": float("nan")}), "malformed"),
        (hello().encode(), "malformed"),
        pytest.param("[" * 10_000, "malformed", id="deep"),
        pytest.param(" " * (MAX_BYTES + 1), "oversized", id="long"),
    ],
)
def test_a_bad_hello_is_refused_in_words_and_leaves_no_room(text, why):
    house = House()
    assert house.knock(text).refusal == why
    assert not house.hub.rooms


@pytest.mark.parametrize(
    ("texts", "why"),
    [
        (["{"], "malformed"),
        ([hello()], "malformed"),
        ([steps("teleport")], "malformed"),
        ([steps(*["left"] * 501)], "oversized"),
        ([steps(*["left"] * 10)], "illegal"),
        ([steps("spawn")], "illegal"),
        ([steps("garbage")], "illegal"),
        ([steps(1)], "illegal"),
        ([steps("left", first=5)], "illegal"),
        ([steps("left", digest="wrong")], "mismatch"),
        ([steps()] * 402, "flooding"),
        ([steps(padding="x" * 16_000)] * 8, "flooding"),
    ],
)
def test_an_offender_is_dropped_and_the_others_finish(texts, why):
    house = House()
    ann, bo, cy = house.match(names=("Ann", "Bo", "Cy"))
    for text in texts:
        house.hub.receive(house.lines[cy], text, house.now)
    assert house.lines[cy].refusal == why
    assert house.finish(bo, ann) == "Ann"


def test_a_step_in_the_countdown_is_illegal():
    house = House()
    ann, bo = house.match(countdown=1000)
    house.say(bo, "steps", match=1, first=0, steps=["left"])
    assert (bo.refusal, ann.end["winner"]) == ("illegal", "Ann")


def test_a_player_who_stops_answering_is_dropped():
    house = House()
    ann, bo = house.match()
    line = house.lines.pop(bo)
    house.run(36_000)
    assert (line.refusal, ann.end["winner"]) == ("stalled", "Ann")


def test_a_guest_who_says_nothing_is_dropped():
    house = House()
    line = house.knock()
    assert house.hub.deadline == 10_000
    house.run(10_000)
    assert line.refusal == "stalled"


def test_rooms_and_their_members_are_limited():
    house = House(rooms=1)
    said = [house.knock(hello(rule="switch")).refusal for _ in range(3)]
    assert said == [None, None, "full"]
    assert house.knock(hello(room="OTHER")).refusal == "busy"


def test_connections_are_limited_in_all_and_for_one_address():
    house = House(connections=3, connections_an_address=2)
    lines = [house.knock(address=address) for address in "aaabc"]
    assert [line.refusal for line in lines] == [None, None, "busy", None, "busy"]
    house.hub.disconnect(lines[0], 0)
    assert house.knock(address="a").refusal is None


def test_guessing_codes_is_limited_for_a_minute_and_only_for_the_guesser():
    house = House(misses_a_minute=3)
    house.knock(hello(), "host")
    guesses = [house.knock(hello(room=f"G{n}", create=False)).refusal for n in range(3)]
    assert guesses == ["no-room"] * 3
    assert house.knock(hello()).refusal == "attempts"
    assert house.knock(hello(), "friend").refusal is None
    house.now = 60_000
    assert house.knock(hello()).refusal is None


def test_bots_are_limited_across_rooms():
    house = House(bots=1)
    ann, bo = house.connect(client_for()), house.connect(client_for("Bo", "OTHER"))
    ann.add_bot(1)
    bo.add_bot(1)
    house.pump()
    assert [len(client.lobby.members) for client in (ann, bo)] == [2, 1]
    assert bo.notices == ["The server cannot play any more bots just now."]


def test_an_idle_lobby_is_closed():
    house = House()
    ann = house.connect(client_for())
    house.run(HOUR_MS - 60_000, 60_000)
    assert ann.refusal is None
    house.run(60_000, 60_000)
    assert (ann.refusal, house.hub.rooms) == ("idle", {})


def test_an_abandoned_match_leaves_nothing_behind():
    house = House()
    for client in house.match():
        house.cut(client)
    house.run(60_000, 1000)
    assert (house.hub.rooms, house.hub.deadline) == ({}, None)


def test_a_player_who_fills_the_log_is_dropped(monkeypatch):
    monkeypatch.setattr(match_host, "MOST_BYTES_EACH", 5000)
    house = House()
    ann, bo = house.match()
    for n in range(20):
        house.hub.receive(house.lines[bo], steps(*["left", "right"] * 20, first=40 * n), house.now)
    house.pump()
    assert (bo.refusal, ann.end["winner"]) == ("flooding", "Ann")


def test_the_largest_log_goes_when_all_together_are_too_large():
    house = House(log_bytes=4000)
    ann, _ = house.match()
    cy, _ = house.match(names=("Cy", "Di"), room="OTHER")
    house.say(cy, "steps", match=1, first=0, steps=["left", "right"] * 250)
    house.run(100)
    assert (ann.refusal, cy.refusal) == (None, "too-large")


@pytest.mark.parametrize("method", ["receive", "tick", "lose", "join"])
def test_a_fault_closes_one_room_and_is_logged(method, monkeypatch):
    house = House()
    ann, bo = house.match()
    cy, di = house.match(names=("Cy", "Di"), room="BROKEN")
    sound = getattr(Room, method)
    monkeypatch.setattr(
        Room, method, lambda room, *a: 1 / 0 if room.code == "BROKEN" else sound(room, *a)
    )
    house.run(2000)
    house.cut(di)
    house.knock(hello(room="BROKEN", create=False))
    assert house.finish(bo, ann) == "Ann"
    assert cy.refusal == "fault"
    assert any("ZeroDivisionError" in line for line in house.log)


def test_the_log_has_plain_names_and_no_tokens():
    house = House()
    ann = house.connect(client_for("A\x1b[2Jn\nn\u202e{room}"))
    house.cut(ann)
    house.connect(ann).leave()
    house.pump()
    event_cues = ("joined", "lost the connection", "came back", "left")
    assert house.log == [f"Room ROOM: A[2Jn n{{room}} {what}." for what in event_cues]


def test_a_numbered_name_that_is_taken_gets_the_next_number():
    house = House()
    names = [house.connect(client_for("Player 1")).invitation.name for _ in range(3)]
    assert names == ["Player 1", "Player 2", "Player 3"]


def test_only_the_host_removes_anyone_and_only_between_matches():
    house = House()
    ann, bo, cy = house.match(names=("Ann", "Bo", "Cy"))
    house.say(ann, "remove", name="Bo")
    assert house.lines[ann].last("notice")["why"] == "in-match"
    cy.resign()
    house.finish(bo, ann)
    house.say(bo, "remove", name="Cy")
    assert house.lines[bo].last("notice")["why"] == "not-host"
    house.cut(cy)
    for name in ("Cy", "Ann", "Nobody"):
        house.say(ann, "remove", name=name)
    assert [member.name for member in ann.lobby.members] == ["Ann", "Bo"]


@pytest.mark.parametrize("rule", RULES)
def test_a_rematch_frees_the_last_match_without_the_collector(rule):
    """A full collection of many rooms' matches would hold every room up."""
    house = House()
    ann, bo = house.match(rule)
    house.finish(ann, bo)
    played = weakref.ref(house.hub.rooms["ROOM"]._latest.match)
    gc.disable()
    try:
        ann.set_ready(True)
        bo.set_ready(True)
        house.pump()
        assert house.lines[ann].last("start")["match"] == 2
        assert played() is None
    finally:
        gc.enable()
