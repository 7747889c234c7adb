"""The `stackade` command. None of it is sent to the browser."""
