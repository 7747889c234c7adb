"""Matches between two Blockfall seats: the attack table, the engine and a ladder of bots."""
