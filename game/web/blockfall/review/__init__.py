"""The review of a game of Blockfall. Fetched only when first opened."""
