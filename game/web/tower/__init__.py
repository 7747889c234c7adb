"""The view of Tower Stack."""
