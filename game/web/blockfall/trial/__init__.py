"""The small well in Settings."""
