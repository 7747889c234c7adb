"""The page's global object. Only the browser knows what is on it."""

from typing import Any

def __getattr__(name: str) -> Any: ...
