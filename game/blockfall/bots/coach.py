"""The coach as a bot."""

from game.blockfall.bots.move import Move
from game.blockfall.bots.view import View
from game.blockfall.coach.player import PIECE_MS
from game.blockfall.coach.search import Situation, think
from game.core.work import finish


def situation(view: View) -> Situation:
    if view.piece is None:
        raise ValueError("the game is over")
    return Situation(
        board=view.board.bits,
        piece=view.piece,
        hold=view.hold or "",
        can_hold=view.can_hold,
        next=view.next,
        back_to_back=view.chain.hard_clears > 0,
        modern=view.modern,
        clears=view.chain.clears,
        incoming=view.incoming,
        ready=sum(rows for rows, wait in view.garbage if wait <= PIECE_MS),
    )


def choose(view: View) -> Move:
    return view.find(finish(think(situation(view))).move)
