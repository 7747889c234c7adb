"""Positions as text. In a picture, `*` marks the four cells of the falling piece."""

from game import new_game


def start(picture="", piece="", mode="marathon", *, next="", hold=None, **options):
    """`piece` is a kind and a state, such as "TR"."""
    rows = picture.split()
    position = {"board": [row.replace("*", ".") for row in rows], "next": next, "hold": hold}
    if piece:
        cells = [[x, y] for y, row in enumerate(rows[::-1]) for x in range(10) if row[x] == "*"]
        position["piece"] = {"kind": piece[0], "state": piece[1], "cells": cells}
    return new_game("blockfall", mode=mode, position=position, **options)


def do(game, actions):
    """Apply some actions, and advance to each number among them. Returns the events."""
    return [
        event
        for word in actions.split()
        for event in (game.advance(int(word)) if word.isdigit() else game.apply(word))
    ]


def stack(game):
    """The rows that hold anything, top first."""
    return [row for row in game.snapshot()["board"] if row != "." * 10]


def left(game):
    return min(x for x, _ in game.piece.cells)


def bottom(game):
    return min(y for _, y in game.piece.cells)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
