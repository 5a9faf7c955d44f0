"""How `study check` tells what differs between conditions."""

from sonic_tetris.text.language import _

ON, OFF, NONE = _("on"), _("off"), _("none")

HEADING = _("The conditions differ in these settings, and in no others:")
NO_DIFFERENCE = _("The conditions do not differ in any setting.")
SETTING = _("  {setting}: {values}.")
BY_PRESENTATION = _("  {setting}, which follows from the presentation: {values}.")
VALUE = _("{value} in {conditions}")
BETWEEN_VALUES = _("; ")
