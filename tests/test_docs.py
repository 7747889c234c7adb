"""Every Python example in the docs runs, and every link between them leads somewhere."""

import doctest
import re
from pathlib import Path

import pytest

import game
from game.cli.main import COMMANDS, main

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```(python|pycon)\n(.*?)^```", re.M | re.S)
COMMAND = re.compile(r"(?:^|`)stackade ([a-z]+)([^`\n]*)", re.M)
OPTION = re.compile(r"--[\w-]+")


def name(doc):
    return doc.name


@pytest.mark.parametrize("doc", [p for p in PAGES if EXAMPLE.search(p.read_text())], ids=name)
def test_examples(doc, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, code in EXAMPLE.findall(doc.read_text()):
        if kind == "python":
            exec(compile(code, doc.name, "exec"), names)
        else:
            example = doctest.DocTestParser().get_doctest(code, names, doc.name, str(doc), 0)
            runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
            assert runner.run(example, clear_globs=False).failed == 0
            names = example.globs


def test_commands_and_their_options_exist(capsys):
    spans = [span for p in PAGES for span in COMMAND.findall(p.read_text())]
    assert {command for command, _ in spans} == set(COMMANDS)
    for command, rest in spans:
        with pytest.raises(SystemExit):
            main([command, "--help"])
        assert set(OPTION.findall(rest)) <= set(OPTION.findall(capsys.readouterr().out)), rest


def test_the_package_docstring():
    assert doctest.testmod(game) == (0, 4)


@pytest.mark.parametrize("doc", PAGES, ids=name)
def test_links(doc):
    prose = re.sub(r"`[^`\n]+`", "", doc.read_text())
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = doc.parent / path if path else doc
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
