"""The table of an author's own game: its lines of text, and a button for each move."""

from chalkdeck.games.own_game import OwnController
from chalkdeck.games.view import GameView
from chalkdeck.kit.controls import Button
from chalkdeck.kit.note import Note
from chalkdeck.text.catalogue import Catalogue


class OwnView(GameView):
    controller: OwnController
    BOT_SECONDS = 1.2

    def __init__(self) -> None:
        self.board = Note()
        super().__init__(board=self.board)

    def _draw_game(self, say: Catalogue, after_game: tuple[Button, ...]) -> None:
        super()._draw_game(say, after_game)
        played = self.controller
        names, turns, seat = played.names(say), played.match.turns, played.match.to_move
        title, *lines = played.lines(say)
        self.board.update(title=title, lines=lines)
        if seat is not None:
            now = say("ask.bot" if played.bot_to_move else "ask.covered", name=names[seat])
        elif winners := played.outcome:
            now = say("own_game.won", names=say.listed(names[each] for each in winners))
        else:
            now = say("end.game_over")
        last = (say("own_game.moved", name=names[t.seat], move=t.move) for t in turns[-1:])
        self.note.lines = [*last, now]
