"""Bests, trends, goals and looks. Fetched only when first opened."""
