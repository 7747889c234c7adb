"""Blockfall's Practice. Fetched only when first opened."""
