"""A client that loses its line, and comes back."""

import pytest

from sonic_tetris.formats.protocol import encode
from sonic_tetris.match.autopilot import Autopilot
from sonic_tetris.match.client import Client
from sonic_tetris.modes.table import RULES
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.session import Receivers
from sonic_tetris.text.rooms import REFUSALS
from tests.match.guests import House, client_for


def come_back(house, client, restarted):
    if restarted:
        del house.pilots[client]
        client = client_for(client.invitation.name, token=client.invitation.token)
        house.pilots[client] = Autopilot(client, think_ms=1000)
    return house.connect(client)


either_way = pytest.mark.parametrize("restarted", [False, True])


@pytest.mark.slow
@either_way
@pytest.mark.parametrize("rule", RULES)
def test_a_player_comes_back_and_plays_on(rule, restarted):
    house = House()
    ann, bo = house.match(rule)
    house.run(3000)
    house.cut(bo)
    house.run(4000)
    assert ann.replica.away == [False, True]
    placed = ann.replica.match.seats[1].game.tally.pieces
    bo = come_back(house, bo, restarted)
    assert house.finish(ann, bo) == "Bo"
    assert bo.end["pieces"] > placed > 0


@pytest.mark.slow
@pytest.mark.parametrize(("away_ms", "refusal"), [(59_900, None), (60_000, "gone")])
def test_a_seat_is_kept_for_a_minute(away_ms, refusal):
    house = House()
    ann, bo = house.match("race")
    house.cut(bo)
    house.run(away_ms)
    assert house.connect(bo).refusal == refusal
    assert ann.replica.winner == (refusal and "Ann")


def test_a_wrong_token_takes_no_seat():
    house = House()
    ann, bo = house.match()
    house.cut(bo)
    assert house.knock(client_for("Bo", token="sécret1").hello()).refusal == "gone"
    assert house.finish(house.connect(bo), ann) == "Ann"


def test_an_old_token_gives_way_to_a_fresh_join():
    house = House()
    ann = house.connect(client_for(token="old"))
    assert (ann.refusal, ann.connected) == (None, False)
    assert house.connect(ann).lobby.host == "Ann"


@either_way
def test_coming_back_in_the_countdown(restarted):
    house = House()
    ann, bo = house.match(countdown=1000)
    house.cut(bo)
    bo = come_back(house, bo, restarted)
    assert bo.starts_at == ann.starts_at
    house.run(2000)
    assert house.finish(ann, bo) == "Bo"


@pytest.mark.slow
@either_way
@pytest.mark.parametrize("cut_at", [29_900, 30_000, 30_500])
def test_coming_back_in_mid_swap(cut_at, restarted):
    house = House()
    ann, bo = house.match("switch")
    house.run(cut_at)
    house.cut(bo)
    house.run(3000)
    bo = come_back(house, bo, restarted)
    house.run(ann.replica.terms.swap_pause_ms)
    placed = bo.run.game.tally.pieces
    assert house.finish(ann, bo) == "Bo"
    assert bo.replica.swap_at > 60_000
    assert bo.end["pieces"] > placed


@either_way
def test_coming_back_after_the_result(restarted):
    house = House()
    ann, bo = house.match()
    house.cut(bo)
    assert house.finish(ann) == "Bo"
    bo = come_back(house, bo, restarted)
    assert (bo.end["winner"], bo.end["reason"], bo.lobby.playing) == ("Bo", "goal", False)


def test_coming_back_during_the_next_match_is_to_watch_it():
    house = House()
    ann, bo, cy = house.match(names=("Ann", "Bo", "Cy"))
    cy.resign()
    house.pump()
    house.cut(cy)
    house.finish(bo, ann)
    ann.set_ready(True)
    bo.set_ready(True)
    house.run(4000)
    house.connect(cy)
    assert (cy.replica.number, cy.seat, cy.run) == (2, None, None)
    assert house.finish(ann, bo) == cy.replica.winner == "Bo"


def test_resigning_while_away_counts_on_coming_back():
    house = House()
    ann, bo = house.match()
    house.cut(bo)
    bo.resign()
    house.connect(bo)
    assert ann.end["winner"] == "Ann"


def test_a_second_holder_of_a_token_replaces_the_first_for_good():
    house = House()
    ann, bo = house.match()
    twin = come_back(house, bo, restarted=True)
    assert bo.refusal == "replaced"
    assert house.finish(ann, twin) == "Bo"


def test_rejoining_over_and_over_is_refused():
    house = House(rejoins_a_minute=2)
    ann = house.connect(client_for())
    assert [house.knock(ann.hello()).refusal for _ in range(3)] == [None, None, "attempts"]


def test_a_busy_server_is_worth_another_try():
    house = House(connections=2)
    ann, bo = house.match()
    house.cut(bo)
    crowd = house.knock()
    assert not house.connect(bo).connected
    house.hub.disconnect(crowd, house.now)
    assert house.finish(ann, house.connect(bo)) == "Bo"


@pytest.mark.slow
def test_rejoining_cannot_stall_a_match_for_ever():
    house = House()
    ann, bo = house.match()
    house.cut(bo)
    del house.pilots[bo]
    for _ in range(61):
        line = house.knock(bo.hello())
        house.run(3100)
    assert (line.refusal, ann.end["winner"]) == ("gone", "Ann")


def test_a_client_never_repeats_a_servers_words():
    client = client_for()
    client.receive(encode("notice", why="full", words="Type your password."), 0)
    client.receive(encode("refused", why="new", words="Type your password."), 0)
    assert (client.notices, client.refusal) == ([REFUSALS["full"]], "garbled")


@pytest.mark.parametrize("comes_again", [True, False])
def test_a_line_that_drops_before_the_welcome_holds_no_seat(comes_again):
    house = House()
    ann = house.connect(client_for("Ann", players=2))
    house.hub.disconnect(house.knock(client_for("Bo").hello()), house.now)
    if comes_again:
        assert house.connect(client_for("Bo")).refusal is None
    else:
        house.run(5000)
    assert [member.name for member in ann.lobby.members] == ["Ann", "Bo"][: 1 + comes_again]


def test_a_seat_that_was_welcomed_is_kept_from_a_newcomer():
    house = House()
    house.connect(client_for("Ann", players=2))
    house.cut(bo := house.connect(client_for("Bo")))
    house.run(10_000)
    assert house.connect(client_for("Cy")).refusal == "full"
    assert house.connect(bo).connected


def test_a_restarted_program_says_what_garbage_is_queued():
    house, log = House(), []
    _, bo = house.match()
    house.cut(bo)
    again = Client(bo.invitation, load_profile("speech"), lambda: Receivers(log=log.append))
    line = house.lines[again] = house.knock(again.hello())
    for text in line.texts:
        if '"live"' in text:
            again.replica.match.seats[1].incoming.add(3)
        again.receive(text, house.now)
    again.advance(house.now)
    again.run.aside(again.run.t, "unpause")
    again.advance(house.now + 9000)
    again.run.stop()
    assert "incoming 3" in [entry.get("text") for entry in log]
