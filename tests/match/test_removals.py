"""A guest whom the host has removed stays out, and whoever loses a room is told the true reason."""

import json

import pytest

from sonic_tetris.match.removals import ADDRESS_HELD_MS
from sonic_tetris.storage.seats import guest_key
from tests.match.guests import House, client_for

HOUR_MS = 3_600_000


def arrive(house, name, key="", address="afar"):
    client = client_for(name, key=key)
    house.lines[client] = house.knock(client.hello(), address)
    house.pump()
    return client


def names(client):
    return [member.name for member in client.lobby.members]


@pytest.fixture
def house():
    return House()


@pytest.fixture
def ann(house):
    """The host, who has removed Bo."""
    ann = arrive(house, "Ann", "ann's")
    arrive(house, "Bo", "bo's")
    house.say(ann, "remove", name="Bo")
    return ann


@pytest.mark.parametrize(
    ("name", "key", "address", "at_once", "later"),
    [
        ("Bo", "bo's", "afar", "removed", "removed"),
        ("Robert", "bo's", "elsewhere", "removed", "removed"),
        ("BO", "new", "afar", "barred", "barred"),
        ("Robert", "", "afar", "barred", None),
        ("Cy", "cy's", "afar", None, None),
        ("Bo", "", "elsewhere", None, None),
    ],
)
def test_who_may_join_after_a_removal(house, ann, name, key, address, at_once, later):
    assert arrive(house, name, key, address).refusal == at_once
    house.now += ADDRESS_HELD_MS
    assert arrive(house, name, key, address).refusal == later


def test_one_who_makes_new_keys_closes_their_address_for_a_while(house, ann):
    arrive(house, "Robert", "second")
    house.say(ann, "remove", name="Robert")
    assert arrive(house, "Bob", "third").refusal == "barred"
    assert arrive(house, "Di", "di's", "elsewhere").refusal is None
    house.now += ADDRESS_HELD_MS
    assert arrive(house, "Cy", "cy's").refusal is None


def test_only_the_host_lets_them_back_in(house, ann):
    house.say(arrive(house, "Cy", "cy's"), "readmit")
    assert (ann.lobby.removed, arrive(house, "Bo", "bo's").refusal) == (1, "removed")
    house.say(ann, "readmit")
    assert (ann.lobby.removed, arrive(house, "Bo", "bo's").refusal) == (0, None)


def test_those_who_stayed_can_come_and_go_though_they_share_a_computer(house):
    ann, _, cy = (arrive(house, name, "shared") for name in ("Ann", "Bo", "Cy"))
    house.say(ann, "remove", name="Bo")
    house.say(cy, "leave")
    assert [arrive(house, name, "shared").refusal for name in ("Cy", "Bo")] == [None, "removed"]


def test_a_removed_guest_cannot_make_the_room_afresh_when_it_is_empty(house, ann):
    house.say(ann, "leave")
    assert (arrive(house, "Robert", "bo's").refusal, house.hub.rooms) == ("removed", {})
    ann = arrive(house, "Ann", "ann's")
    assert (ann.lobby.host, arrive(house, "Robert", "bo's").refusal) == ("Ann", "removed")
    house.say(ann, "leave")
    house.now += HOUR_MS
    assert arrive(house, "Bo", "bo's").lobby.host == "Bo"


def test_a_stand_in_cannot_remove_the_host_who_is_away(house):
    ann, bo = arrive(house, "Ann"), arrive(house, "Bo")
    house.cut(ann)
    house.say(bo, "remove", name="Ann")
    assert (house.connect(ann).lobby.host, names(ann)) == ("Ann", ["Ann", "Bo"])


def test_removing_a_bot_keeps_nobody_out(house):
    ann = arrive(house, "Ann")
    house.say(ann, "add_bot", rung=1)
    house.say(ann, "remove", name="Bot")
    assert (names(ann), ann.lobby.removed) == (["Ann"], 0)


@pytest.mark.parametrize("restarted", [False, True])
def test_one_who_was_removed_while_away_is_told_so(house, restarted):
    ann, bo = arrive(house, "Ann"), arrive(house, "Bo")
    house.cut(bo)
    house.say(ann, "remove", name="Bo")
    bo = client_for("Bo", token=bo.invitation.token) if restarted else bo
    assert house.connect(bo).refusal == "removed"


def test_after_a_restart_of_the_server_its_players_are_told_so(house):
    _, bo = house.match()
    house.cut(bo)
    restarted = House()
    assert restarted.connect(bo).refusal == "restarted"
    # A client that knows nothing of details acts on `why`.
    assert restarted.lines[bo].refusal == "gone"


@pytest.mark.parametrize("why", ["stalled", "oversized", "flooding"])
def test_a_reason_that_was_lost_with_the_line_is_given_at_the_rejoin(house, why):
    _, bo = house.match()
    house.hub.expel(house.lines.pop(bo), why, house.now)
    bo.lost()
    assert house.connect(bo).refusal == why


def test_one_who_was_away_when_the_room_closed_is_told_why():
    house = House(idle_ms=1000)
    _, bo = arrive(house, "Ann"), arrive(house, "Bo")
    house.cut(bo)
    house.run(1000)
    assert house.connect(bo).refusal == "idle"


def test_a_detail_that_this_game_does_not_know_leaves_the_broader_reason():
    client = client_for()
    client.receive(json.dumps({"type": "refused", "why": "busy", "detail": "moon"}), 0)
    assert client.refusal == "busy"


def test_a_key_lasts_and_is_for_one_room(home):
    assert guest_key("OAK") == guest_key("o-a-k") != guest_key("ELM")
    (home / "seats" / "guest.json").write_text("{")
    assert guest_key("OAK") == guest_key("OAK") != ""


def test_with_nowhere_to_keep_a_key_there_is_none(home):
    home.write_text("")
    assert guest_key("OAK") == ""
