"""The view of Stack."""
