"""How large a replay may be. Six hours at four pieces a second is about 700,000 inputs."""

MAX_INPUTS = 750_000
MAX_DURATION_MS = 7 * 24 * 3_600_000
MAX_FILE_BYTES = 24 * 2**20
MAX_LINK_CHARS = 4 * 2**20
MAX_LINK_ESCAPES = 250_000
"""Undoing a `%20` takes far more memory than its three characters."""
MAX_UNPACKED_BYTES = 4 * 2**20
MAX_NESTING = 8
