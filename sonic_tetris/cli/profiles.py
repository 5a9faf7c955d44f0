"""The profile commands: list, check and explain."""

import json
from argparse import Namespace

from sonic_tetris.files.errors import InputError
from sonic_tetris.files.places import shipped
from sonic_tetris.files.spelling import printable
from sonic_tetris.profile.find import list_profiles, profiles_dir
from sonic_tetris.profile.load import load_profile
from sonic_tetris.session.run import agree
from sonic_tetris.text import commands as words
from sonic_tetris.text.language import _


def show_list(_arguments: Namespace) -> int:
    for listed in list_profiles():
        form = words.PROFILE_LINE if listed.shipped else words.OWN_PROFILE_LINE
        try:
            description = _(load_profile(listed.path).description)
            line = form.format(name=listed.name, description=description)
        except InputError as error:
            line = words.BROKEN_PROFILE_LINE.format(name=listed.name, problem=error.spoken)
        print(printable(line).removesuffix(":"))
    print(words.PROFILES_FOLDER.format(folder=profiles_dir()))
    print(words.SHIPPED_FOLDER.format(folder=shipped("profiles")))
    return 0


def check(arguments: Namespace) -> int:
    profile = load_profile(arguments.profile)
    print(words.PROFILE_OK.format(name=printable(profile.name)), *profile.notes, sep="\n")
    return 0


def explain(arguments: Namespace) -> int:
    profile = load_profile(arguments.profile)
    agreement = agree(profile, arguments.level)
    if arguments.json:
        print(json.dumps({**agreement.as_dict(), "notes": profile.notes}))
    else:
        print(*map(printable, [*agreement.sentences(), *profile.notes]), sep="\n")
    return 0
