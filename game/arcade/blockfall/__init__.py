"""What Blockfall shows and how it is controlled, as far as that needs no browser."""
