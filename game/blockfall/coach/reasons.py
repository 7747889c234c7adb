"""Put a plan, or a mistake, into words.

Each sentence is checked against the boards, so it is plainly true of the move, and the most telling
of them is the one that is said. Sentences have no subject: "fills the narrow gap in column 2".
"""

from collections.abc import Iterator, Sequence

from game.blockfall.bitboard import ROW, each, shadow
from game.blockfall.coach.facts import LINES, PERFECT, Placed, Stack, played_out
from game.blockfall.coach.judge import judge_for
from game.blockfall.coach.situation import Move, Situation
from game.blockfall.coach.slots import UPRIGHT, Slot
from game.blockfall.pieces import VISIBLE, WIDTH
from game.blockfall.versus.attack import attack

COMBO = 3
"""So many clears in a row are worth a mention."""


def _column(x: int) -> str:
    return {0: "the left column", WIDTH - 1: "the right column"}.get(x, f"column {x + 1}")


def columns(cells: int) -> str:
    xs = [cell % ROW for cell in each(cells)]
    left, right = min(xs), max(xs)
    if left == right:
        return _column(left)
    return f"columns {left + 1} {'and' if right == left + 1 else 'to'} {right + 1}"


def _slot(slot: Slot) -> str:
    shape = "T-spin triple" if slot.grade == UPRIGHT + 3 else "T-spin"
    return f"{shape} slot in {columns(slot.cells)}"


def _stacks(now: Situation, placed: Placed) -> tuple[Stack, Stack]:
    slots = judge_for(now.goal, now.modern).goal.slots
    return Stack.of(placed.before, slots), Stack.of(placed.after, slots)


def _combos_count(now: Situation) -> bool:
    """A combo is no reason under rules that do not pay for one, or in a race for lines."""
    return now.modern and now.goal not in ("speed", "dig")


def leads_to(now: Situation, moves: Sequence[Move]) -> str:
    """What a line of play comes to after its first move: "a T-spin double in 3", or nothing."""
    line = played_out(now.board, moves)
    feats = [(one.feat, count) for count, one in enumerate(line[1:], 2) if one.feat]
    run, longest = now.clears, (0, 0)
    for count, placed in enumerate(line, 1):
        run = run + 1 if placed.lines else 0
        longest = max(longest, (run, count))
    perfect = [feat for feat in feats if feat[0] == PERFECT]
    combo = longest[0] >= COMBO and longest[1] > 1 and _combos_count(now)
    if perfect or (feats and not (combo and now.goal == "combo")):
        return "{} in {}".format(*(perfect or feats)[0])
    if combo:
        return "a combo of {} in {}".format(*longest)
    if (lines := sum(placed.lines for placed in line)) > max(line[0].lines, 1):
        last = max(count for count, placed in enumerate(line, 1) if placed.lines)
        return f"{lines} lines in {last}"
    return ""


def _clears(now: Situation, line: list[Placed]) -> Iterator[str]:
    placed = line[0]
    if now.incoming:
        chained = now.back_to_back and (placed.lines >= 4 or placed.move.spin != "none")
        rows = attack(placed.lines, placed.move.spin, now.clears, chained, not placed.after)
        if rows := min(rows, now.incoming):
            clear = placed.feat or "a clear"
            yield f"cancels {rows} of the incoming rows with {clear}"
    if placed.feat:
        yield f"scores {placed.feat}"
    if now.clears and _combos_count(now):
        yield f"keeps the combo going: {now.clears + 1} clears in a row"
    if _combos_count(now) and len(line) >= COMBO and all(one.lines for one in line[:COMBO]):
        yield f"starts a combo with a {LINES[placed.lines]}"
    holes = placed.carry(shadow(placed.before) ^ placed.before)
    if opened := holes & ~shadow(placed.after):
        yield f"opens up the hole in {_column((opened.bit_length() - 1) % ROW)}"
    if now.incoming:
        yield "holds off the incoming rows with a clear"


def _builds(placed: Placed, before: Stack, after: Stack) -> Iterator[str]:
    if after.slot and not before.slot:
        yield f"builds a {_slot(after.slot)}"
    if after.slot and before.slot and after.slot.lines > before.slot.lines:
        yield f"fills a row of the {_slot(after.slot)}"
    if not placed.lines and (tucked := placed.cells & shadow(placed.before)):
        yield f"tucks under the ledge in {columns(tucked)}"
    if placed.lines and after.cover < before.cover:
        yield f"digs towards a hole with a {LINES[placed.lines]}"
    if after.ready >= 4 > before.ready and not after.slot:
        yield f"gets {_column(after.shaft)} ready for a quad"
    for x in sorted(before.pits - after.pits - {after.shaft}):
        if any(cell % ROW == x for cell in each(placed.cells)):
            yield f"fills the narrow gap in {_column(x)}"


def _prepares(line: list[Placed]) -> Iterator[str]:
    """What the later moves do with this one's cells."""
    where = columns(line[0].cells)
    cells, footing = line[0].carry(line[0].cells), ""
    for later in line[1:]:
        if later.feat and cells & later.full:
            yield f"fills {where} for {later.feat}"
        if not footing and (cells << ROW & later.cells).bit_count() >= 2:
            footing = f"makes a place for the {later.move.piece.kind} in {columns(later.cells)}"
        cells = later.carry(cells)
    if footing:
        yield footing


def _virtues(now: Situation, line: list[Placed]) -> Iterator[str]:
    placed = line[0]
    before, after = _stacks(now, placed)
    if not line[-1].after and not placed.feat:
        yield f"fills {columns(placed.cells)} for {PERFECT}"
    if placed.lines:
        yield from _clears(now, line)
    yield from _builds(placed, before, after)
    if placed.lines and before.height > VISIBLE // 2:
        yield f"brings the stack down with a {LINES[placed.lines]}"
    yield from _prepares(line)
    if placed.lines:
        yield f"clears a {LINES[placed.lines]}"
    if placed.move.hold and now.piece.kind == "T" and after.slot:
        yield f"saves the T for the {_slot(after.slot)}"
    if after.steps < before.steps:
        yield f"levels {columns(placed.cells)}"
    if not placed.covered:
        yield f"fits {columns(placed.cells)} with no gap"


def why(now: Situation, move: Move, then: Sequence[Move] = ()) -> str:
    """What is good about a move, which is meant to be followed by the moves `then`."""
    line = played_out(now.board, [move, *then])
    return next(_virtues(now, line), "does the least harm that this piece can")


def _vices(now: Situation, yours: Placed, line: list[Placed]) -> Iterator[str]:
    before, after = _stacks(now, yours)
    coach, better = line[0], _stacks(now, line[0])[1]
    if yours.covered and (buried := after.holes - max(before.holes, better.holes)) > 0:
        if before.slot and not after.slot:
            yield f"spoils the {_slot(before.slot)}"
        count = min(buried, yours.covered.bit_count())
        yield f"buries {'a cell' if count == 1 else f'{count} cells'} in {columns(yours.covered)}"
    if not line[-1].after:
        yield f"misses {PERFECT}"
    if coach.feat and not yours.feat:
        yield f"misses {coach.feat}"
    if before.slot and better.slot and not after.slot:
        yield f"spoils the {_slot(before.slot)}"
    if now.clears and _combos_count(now) and coach.lines and not yours.lines:
        yield "ends the combo"
    if yours.lines and not yours.feat and not coach.lines:
        if now.back_to_back and yours.move.spin == "none":
            yield f"ends back-to-back with a {LINES[yours.lines]}"
        yield f"spends rows on a {LINES[yours.lines]} that could have scored more"
    if after.cover > max(before.cover, better.cover):
        yield f"piles more on top of a hole, in {columns(yours.cells)}"
    if better.holes < min(before.holes, after.holes):
        yield "misses a chance to repair a hole"
    if after.ready < before.ready and not yours.lines and not after.slot:
        yield f"blocks {_column(before.shaft)}, which was open for a quad"
    for x in sorted(after.pits - before.pits - better.pits):
        yield f"leaves a narrow gap in {_column(x)} that only an I fills"
    if after.height > max(before.height, better.height, VISIBLE // 2):
        yield f"builds {columns(yours.cells)} too high"
    if yours.move.piece.kind == "I" != coach.move.piece.kind and not yours.lines:
        for later in (one for one in line if one.move.piece.kind == "I" and one.lines >= 3):
            yield f"spends the I that could clear {later.lines} lines in {columns(later.cells)}"
    if feat := next((one.feat for one in line if one.feat), ""):
        yield f"passes up the way to {feat}"
    if after.steps > better.steps:
        yield f"leaves a jagged surface round {columns(yours.cells)}"


def why_not(now: Situation, yours: Move, coach: Sequence[Move]) -> str:
    """What is wrong with a move, beside the coach's line."""
    vices = _vices(now, Placed.on(now.board, yours), played_out(now.board, coach))
    return next(vices, "leaves no good place for the pieces to come")
