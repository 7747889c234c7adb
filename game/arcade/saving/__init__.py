"""What a player keeps: bests, history, unfinished runs and the backup."""
