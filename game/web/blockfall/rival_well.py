"""The rival's well in a race, small beside the player's own."""

from game.blockfall.engine import Blockfall
from game.web import dom
from game.web.blockfall.board import Board


class RivalWell(dom.Fragment):
    def __init__(self) -> None:
        super().__init__("blockfall/rival_well")
        self._board = Board("The rival's well")
        self.put("board", self._board)

    def draw(self, rival: Blockfall | None, marked: bool) -> None:
        self.show(rival)
        if rival:
            self.attr("data-over", rival.over)
            self._board.marked = marked
            self._board.stack(rival.well.rows)
            self._board.piece(rival.piece)
