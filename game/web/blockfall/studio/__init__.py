"""The studio's screen, its editor and its sandbox."""
