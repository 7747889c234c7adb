"""What assets/loader/main.js hands to Python."""

from typing import Any

host: Any
packs: Any

def takeNow(address: str, afresh: bool) -> Any: ...
def isOutdated() -> Any: ...
def offerReload(offer: Any) -> None: ...
