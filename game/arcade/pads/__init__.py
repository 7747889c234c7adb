"""Gamepads: reading them, naming their inputs, and steering the focus with them."""
