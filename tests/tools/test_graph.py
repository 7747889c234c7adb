import ast

from tools.site.graph import imports, split

SOURCE = """
import a.b
from . import sibling
from ..up import name
if TYPE_CHECKING:
    import types_only
try:
    import fast
except ImportError:
    import slow
def later():
    import lazy
"""


def test_imports():
    always = {"a.b", "p.q", "p.q.sibling", "p.up", "p.up.name", "fast"}
    assert set(imports(ast.parse(SOURCE), "p.q", everywhere=False)) == always
    assert set(imports(ast.parse(SOURCE), "p.q", everywhere=True)) == always | {"slow", "lazy"}


def test_screens_share_only_what_both_need():
    graph = {
        "shell": [],
        "lab": ["shell", "solver", "chart"],
        "review": ["coach", "chart"],
        "coach": ["review"],
        "solver": [],
        "chart": [],
    }
    groups = sorted(map(sorted, split(graph, present={"shell"})))
    assert groups == [["chart"], ["coach", "review"], ["lab", "solver"]]
