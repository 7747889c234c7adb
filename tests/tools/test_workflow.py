import re

from tools.site import ROOT

# The first major version of each that runs on Node 24. The runners no longer have Node 20.
OLDEST = {
    "checkout": 5,
    "setup-python": 6,
    "setup-node": 5,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
}


def test_the_actions_run_on_a_node_that_the_runners_have():
    workflow = (ROOT / ".github/workflows/pages.yml").read_text()
    used = dict(re.findall(r"uses: actions/(\S+)@v(\d+)", workflow))
    assert used.keys() == OLDEST.keys()
    assert [name for name in used if int(used[name]) < OLDEST[name]] == []
