"""The study commands. The window and the statistics are imported only when they are needed."""

import re
import shlex
from argparse import Namespace
from contextlib import closing
from pathlib import Path

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import shipped
from sonic_tetris.profile.saved import load_saved
from sonic_tetris.storage.players import load_players
from sonic_tetris.study.check import findings
from sonic_tetris.study.control import access_settings
from sonic_tetris.study.model import Protocol
from sonic_tetris.study.order import Participant, participant
from sonic_tetris.study.pilot import pilot
from sonic_tetris.study.protocol import find_protocol, load_protocol, shipped_protocols
from sonic_tetris.study.sitting import Sitting
from sonic_tetris.words import study as words

_MOST_SIMULATED = 1000


def show_list(_: Namespace) -> int:
    for name, path in shipped_protocols().items():
        print(words.PROTOCOL_LINE.format(name=name, description=load_protocol(path).description))
    print(words.PROTOCOLS_FOLDER.format(folder=shipped("research/protocols")))
    return 0


def check(arguments: Namespace) -> int:
    for line in findings(load_protocol(find_protocol(arguments.protocol))):
        print(line)
    return 0


def run(arguments: Namespace) -> int:
    protocol, root = load_protocol(find_protocol(arguments.protocol)), arguments.out
    status = 0
    for who in _participants(arguments.participant, arguments.simulate):
        try:
            status = _sit(protocol, who, root, arguments.simulate)
        except BrokenPipeError:
            raise
        except OSError as error:
            raise InputError(words.CANNOT_STORE.format(why=error.strerror or error), root) from None
    if (root / "participants.tsv").exists():
        print(words.NEXT.format(folder=root, quoted=shlex.quote(root.as_posix())))
    return status


def report(arguments: Namespace) -> int:
    from sonic_tetris.report.command import write_report

    for line in write_report(arguments.folder):
        print(line)
    return 0


def _participants(typed: str, simulated: bool) -> list[Participant]:
    if not (span := re.fullmatch(r"([0-9]{1,9})-([0-9]{1,9})", typed)):
        return [participant(typed)]
    numbers = range(int(span[1]), int(span[2]) + 1)
    if not simulated or not 0 < len(numbers) <= _MOST_SIMULATED:
        raise InputError(words.BAD_RANGE.format(most=_MOST_SIMULATED))
    return [participant(f"{number:0{len(span[1])}}") for number in numbers]


def _sit(protocol: Protocol, who: Participant, root: Path, simulated: bool) -> int:
    access, notice = {}, None
    if protocol.access and not simulated:
        saved, notice = load_saved(load_players()[0].current)
        access = access_settings(saved, protocol.access)
    with closing(Sitting(protocol, who, root, access, simulated)) as sitting:
        if sitting.finished:
            print(words.ALREADY_FINISHED.format(label=who.label))
            return 0
        if notice:
            print(notice, flush=True)
        if sitting.resumed:
            print(words.RESUMING.format(label=who.label), flush=True)
        status = 0
        if simulated:
            pilot(sitting, lambda line: print(line, flush=True))
        else:
            from sonic_tetris.ui.study import take_part

            status = take_part(sitting)
        for line in sitting.thresholds:
            print(line)
        print(_ending(sitting).format(label=who.label))
    return status


def _ending(sitting: Sitting) -> str:
    if not sitting.has_work:
        return words.FINISHED if sitting.finished else words.NOT_DEBRIEFED
    return words.STOPPED if sitting.begun else words.NOT_BEGUN
