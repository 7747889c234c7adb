"""Puzzles, openers and lessons are one thing: a position, a queue and a goal."""
