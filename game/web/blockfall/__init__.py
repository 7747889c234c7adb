"""The view of Blockfall."""
