"""Neither end can be made to raise. Sound messages are spoiled, since noise stops at the door."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sonic_tetris.core.game import Action
from sonic_tetris.modes.table import RULES
from sonic_tetris.session.session import Receivers
from sonic_tetris.text.rooms import REFUSALS
from tests.match.guests import House, client_for

pytestmark = pytest.mark.slow

EXAMPLES = 60

numbers = st.integers(-2, 9) | st.sampled_from([10**4, 10**7, -(2**32), 2**63, 2**64, 10**400])
values = numbers | st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=5) | st.sampled_from([*RULES]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
tokens = st.lists(st.sampled_from([a.value for a in Action]) | st.integers(-1, 3), max_size=6)
noise = st.text() | st.binary() | values.map(json.dumps)
rules = st.sampled_from([*RULES])


def spoiled(draw, value):
    if isinstance(value, dict) and value and draw(st.integers(0, 9)):
        name = draw(st.sampled_from(sorted(value)))
        return value | {name: spoiled(draw, value[name])}
    if isinstance(value, list) and value and draw(st.booleans()):
        return [spoiled(draw, value[0]), *value[1:]]
    return draw(numbers if type(value) is int and draw(st.booleans()) else values)


def sent(draw, message):
    match draw(st.integers(0, 9)):
        case 9:
            return draw(noise)
        case 6 | 7 | 8:
            return json.dumps(spoiled(draw, message))
    return json.dumps(message)


@settings(max_examples=EXAMPLES)
@given(rules, st.sampled_from([None, 0, 3000]), st.data())
def test_nothing_that_one_client_sends_harms_another(rule, countdown, data):
    house, draw = House(), data.draw
    if countdown is None:
        bo, ann = (house.connect(client_for(name, rule=rule)) for name in ("Bo", "Ann"))
        ann.set_ready(True)
    else:
        bo, ann = house.match(rule, ("Bo", "Ann"), countdown=countdown)
    line, join = house.lines.pop(bo), json.loads(client_for("Cy").hello())
    for _ in range(draw(st.integers(1, 12))):
        first = ann.replica.match.taken[0] if ann.replica else 0
        play = {"type": "steps", "match": 1, "first": first}
        messages = [
            play | {"steps": ["hard", "spawn"]},
            play | {"steps": draw(tokens)},
            {"type": "ready", "ready": True, "offer": ann.lobby.offer},
            {"type": "set", "rule": draw(rules), "fairness": "shared", "rows": 1},
            {"type": "tempo", "tempo": join["tempo"]},
            {"type": "add_bot", "rung": 8},
            {"type": "remove", "name": "Bot"},
            {"type": "resign", "match": 1},
            {"type": "leave"},
        ]
        if line.closed or not draw(st.integers(0, 7)):
            house.hub.disconnect(line, house.now)
            line = house.knock(sent(draw, draw(st.sampled_from([json.loads(bo.hello()), join]))))
        else:
            house.hub.receive(line, sent(draw, draw(st.sampled_from(messages))), house.now)
        house.run(draw(st.sampled_from([500, 1500])), 500)
    assert ann.refusal is None
    assert not [entry for entry in house.log if "Traceback" in entry]


@cache
def transcript(rule):
    house = House()
    ann, bo = house.match(rule)
    house.run(3000)
    house.cut(bo)
    house.finish(house.connect(bo), ann)
    return [json.loads(text) for text in house.lines[ann].texts]


@settings(max_examples=EXAMPLES)
@given(rules, st.data())
def test_nothing_that_a_server_sends_breaks_a_client(rule, data):
    draw, sound, client, now = data.draw, transcript(rule), client_for(), 0
    seats = st.integers(0, 1)
    invented = st.one_of(
        st.sampled_from(sound),
        st.fixed_dictionaries({"type": st.just("steps"), "seat": seats, "steps": tokens}),
        st.fixed_dictionaries({"type": st.just("out"), "seat": seats, "why": st.text()}),
        st.fixed_dictionaries({"type": st.just("freeze"), "on": st.booleans(), "at": numbers}),
        st.fixed_dictionaries({"type": st.just("live"), "at": numbers}),
    )
    upsets = draw(st.sets(st.integers(0, len(sound) - 1), min_size=1, max_size=4))
    for number, message in enumerate(sound):
        texts = [json.dumps(message)]
        if number in upsets and draw(st.booleans()):
            texts = [json.dumps(spoiled(draw, message))]
        elif number in upsets:
            texts = [sent(draw, draw(invented)) for _ in range(draw(st.integers(0, 4)))] + texts
        for text in texts:
            now += 400
            client.receive(text, now)
            client.outbox(now)
            if client.starts_at is not None and not client.watch and not client.refusal:
                client.follow(1, Receivers(cues=False), now)
            assert client.deadline is None or client.deadline > now
    assert client.refusal in (None, *REFUSALS)


@pytest.mark.skipif(sys.platform != "linux", reason="The caps need resource limits and signals")
def test_spoiled_sessions_and_replays_work_or_are_refused_under_caps():
    command = [sys.executable, "-m", "tests.match.fuzz", "25"]
    done = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.stderr == ""
    counts = dict(json.loads(line) for line in done.stdout.splitlines() if line.startswith("["))
    assert [*counts] == ["server", "client", "replay"]
    assert all(set(each) == {"worked", "refused"} for each in counts.values())
