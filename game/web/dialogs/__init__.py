"""Help, settings and history: each is imported when it is first opened."""
