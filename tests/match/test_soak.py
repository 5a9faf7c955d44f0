import pytest

from research.benchmarks.soak import Soak

pytestmark = pytest.mark.slow


def test_every_rule_ends_alike_for_everyone_over_bad_lines():
    soak = Soak(most_players=3)
    soak.run(matches=1)
    for tally in soak.tallies.values():
        assert tally.faults == []
        assert tally.counts["matches"] == 1
        assert tally.counts["cuts"] + tally.counts["quiet cuts"] + tally.counts["restarts"]
