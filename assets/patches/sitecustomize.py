"""Python imports this by itself, before Pyodide does anything. It swaps in our library."""

import gc

import packs
import stand_ins

gc.disable()  # Nothing that a start makes is garbage. start.py turns it on again.
packs.add(__spec__.loader.get_data("library"))  # type: ignore[union-attr]
stand_ins.install()
