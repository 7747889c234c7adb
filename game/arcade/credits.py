"""CREDITS.txt, read back into its sections."""

RULE = "=" * 79
"""The line above and below each section's title."""


def sections(text: str) -> list[tuple[str, str]]:
    """Each title, with its licence."""
    _preface, *parts = text.split(f"\n{RULE}\n")
    return [(title, body.strip()) for title, body in zip(parts[::2], parts[1::2], strict=True)]
