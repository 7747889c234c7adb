"""A run is its input log: the file format, links, playback and verification.

The parts are imported from their own modules, so that a game starts without loading them all.
"""
