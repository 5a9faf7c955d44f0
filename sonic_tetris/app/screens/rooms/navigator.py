"""Puts the right screen over the lobby as a match begins, goes on without the player, and ends."""

from typing import TYPE_CHECKING

from sonic_tetris.app.screen import Screen, sentences
from sonic_tetris.app.screens.menu import Item, Menu, SteadyMenu
from sonic_tetris.app.screens.replays.match_replay_screen import MatchReplayScreen
from sonic_tetris.app.screens.rooms import room_sentences as telling
from sonic_tetris.app.screens.rooms.live import Live
from sonic_tetris.app.screens.rooms.match_screen import MatchScreen
from sonic_tetris.app.screens.rooms.two_screen import TwoScreen
from sonic_tetris.app.screens.rooms.watch_screen import WatchScreen, can_be_watched
from sonic_tetris.match.replica import Replica
from sonic_tetris.text import lobby as words
from sonic_tetris.text import replays

if TYPE_CHECKING:
    from sonic_tetris.app.screens.rooms.lobby import LobbyMenu


class RoomNavigator:
    def __init__(self, lobby: "LobbyMenu") -> None:
        self._lobby, self._context, self._local_players = lobby, lobby.context, lobby.local_players
        self._replica: Replica | None = None
        self._screen: Screen | None = None
        self._overdue = False

    @property
    def at_the_standings(self) -> bool:
        return self._context.top is self._screen and isinstance(self._screen, Menu)

    def keep_up(self) -> None:
        client, screen = self._local_players.client, self._screen
        if client.replica is not self._replica and client.starts_at is not None:
            self._replica, self._screen = client.replica, None
            self._begin()
        elif self._replica and client.replica is self._replica:
            # In view, a game ends by itself once its last sound has played.
            covered = isinstance(screen, Live) and screen in self._context.screens[:-1]
            ended = self._replica.ended_at is not None
            if (ended and self._overdue) or (screen and covered and (ended or not screen.plays)):
                self.move_on("")

    def move_on(self, notice: str) -> None:
        """From a game that is over: to the standings, or else to someone who is still playing."""
        client, replica = self._local_players.client, self._replica
        assert replica
        me, self._overdue = client.invitation.name, False
        seat = replica.names.index(me) if me in replica.names else None
        if replica.ended_at is not None:
            verdict = telling.verdict(replica, None if self._local_players.sides else seat)
            trouble = self._local_players.match_saver.trouble()
            self._show(self._standings(replica), sentences(notice, verdict, trouble))
            return
        status = "" if seat is None else replica.match.status[seat]
        why = words.CAME_LATE if seat is None else words.OWN_END.get(status, "")
        if can_be_watched(client) and not replica.match.outcome:
            self._show(WatchScreen(self._lobby), sentences(notice, why))
        else:
            self._overdue = True
            self._context.unwind(self._lobby)
            self._lobby.enter(sentences(notice, why))

    def _begin(self) -> None:
        local_players, lobby = self._local_players, self._lobby
        if local_players.sides:
            self._show(TwoScreen(lobby, local_players.sides), "")
        elif local_players.client.run:
            under_way = self._context.now > (local_players.client.starts_at or 0)
            self._show(MatchScreen(lobby, local_players.people[0]), words.BACK_IN * under_way)
        else:
            self.move_on("")

    def _show(self, screen: Screen, notice: str) -> None:
        self._context.unwind(self._lobby)
        self._screen = screen
        self._context.push(screen, notice)

    def _standings(self, replica: Replica) -> Menu:
        lobby, context, replay = self._lobby, self._context, self._local_players.match_saver.latest
        assert replay
        items = [
            Item(words.REMATCH, lobby.rematch),
            *map(Item, telling.standings(replica, self._local_players.client.lobby)),
            Item(replays.THIS_MATCH, lambda: context.push(MatchReplayScreen(context, replay))),
            Item(words.TO_LOBBY, self._context.back),
        ]
        # A hand that is still dropping pieces must not start a rematch, so it opens on the winner.
        return SteadyMenu(self._context, words.STANDINGS, lambda: items, chosen=1)
