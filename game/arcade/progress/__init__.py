"""What lasts from one visit to the next: the days played, the goals earned, and trends."""
