import sys
from argparse import ArgumentParser

from tools.site import BuildError
from tools.site.build import build

parser = ArgumentParser(prog="python -m tools.site", description="Build the site into _site/.")
parser.add_argument("--compress", action="store_true", help="add Brotli and gzip copies")
try:
    print(f"The site is in {build(compress=parser.parse_args().compress)}")
except BuildError as error:
    sys.exit(str(error))
