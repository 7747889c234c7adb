"""Playing a game: the overlay, the results and sharing."""
