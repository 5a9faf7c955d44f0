"""How `study check` tells what differs between conditions."""

ON, OFF, NONE = "on", "off", "none"

HEADING = "The conditions differ in these settings, and in no others:"
NO_DIFFERENCE = "The conditions do not differ in any setting."
SETTING = "  {setting}: {values}."
BY_PRESENTATION = "  {setting}, which follows from the presentation: {values}."
VALUE = "{value} in {conditions}"
BETWEEN_VALUES = "; "
