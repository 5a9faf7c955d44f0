"""The tokens that are kept for a restarted program."""

import os
from contextlib import closing

import pytest

from sonic_tetris.formats.protocol import Invitation
from sonic_tetris.storage.seats import KeptSeat

URL, ANN = "ws://a:1", Invitation("ROOM", "Ann")


def keep(token):
    seat = KeptSeat(URL, ANN)
    seat.remember(ANN._replace(token=token))
    return seat


def recalled(url=URL, invitation=ANN):
    with closing(KeptSeat(url, invitation)) as seat:
        return seat.invitation.token


def test_a_token_is_only_for_its_own_server_room_and_name(home):
    keep("secret").close()
    assert recalled("ws://b:1") == ""
    assert recalled(URL, ANN._replace(room="B")) == recalled(URL, ANN._replace(name="Bo")) == ""
    assert recalled(URL, ANN._replace(room="ro-om")) == "secret"
    assert os.name == "nt" or not (home / "seats" / "0.json").stat().st_mode & 0o077


def test_a_running_program_keeps_its_token_to_itself():
    with closing(keep("first")) as first:
        assert recalled() == ""
        keep("second").close()
        first.forget()
    assert recalled() == "second"


@pytest.mark.parametrize("text", ["", "{", '{"format": 2}', '{"format": 1, "kind": "seat"}'])
def test_a_damaged_file_is_no_seat(text, home):
    keep("secret").close()
    (home / "seats" / "0.json").write_text(text)
    assert recalled() == ""


def test_a_folder_that_cannot_be_made_keeps_nothing(home):
    home.write_text("")
    keep("secret").close()
    assert recalled() == ""


def test_a_write_that_fails_keeps_the_old_token_and_is_tried_again(home):
    from tests.app.test_no_room import full

    with closing(keep("old")) as seat:
        with full(home):
            seat.remember(new := ANN._replace(token="new"))
        assert '"old"' in (home / "seats" / "0.json").read_text()
        for _ in range(100):
            seat.remember(new)
        assert ["could not be saved" in said for said in seat.troubles] == [True]
    assert recalled() == "new"


def test_a_long_address_is_no_damage():
    with closing(KeptSeat(url := f"{URL}/{'a' * 5000}", ANN)) as seat:
        seat.remember(ANN._replace(token="secret"))
    assert recalled(url) == "secret"


def test_a_damaged_file_is_told_of_once_and_costs_no_other_seat(home):
    with closing(keep("first")):
        keep("second").close()
    (home / "seats" / "0.json").write_text("{")
    for told in (1, 0):
        with closing(KeptSeat(URL, ANN)) as seat:
            assert (seat.invitation.token, len(seat.troubles)) == ("second", told)
    assert (home / "seats" / "0.json.damaged").read_text() == "{"
