"""The page's one Python script. PyScript has put game.bin in the working directory."""

from pathlib import Path

import packs

packs.add(Path("game.bin").read_bytes())

from game.web.main import main  # noqa: E402

main()
