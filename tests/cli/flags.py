"""What the command line's parser really takes."""

import argparse

from sonic_tetris.cli.arguments import parser


def flags_of_each_command(of=None, name=""):
    actions = (of or parser())._actions
    flags = [flag for action in actions if action.dest != "help" for flag in action.option_strings]
    found = {name: flags}
    for action in actions:
        if isinstance(action, argparse._SubParsersAction):
            for word, command in action.choices.items():
                found |= flags_of_each_command(command, f"{name} {word}".strip())
    return found
