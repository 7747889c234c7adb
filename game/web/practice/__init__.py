"""Blockfall's Practice, and Watch the coach. Fetched only when first opened."""
