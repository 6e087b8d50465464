"""Runs the examples of the README and the manual, each page in a folder of its own.

A block whose first line is a comment with just a file's name is saved as that file. In a `console`
block each `$` line is run, and must print what follows it, where `...` stands for anything. The
`python` blocks of a page run in order, as one program. A block after `<!-- not run: why -->` is
left out, and a page after `<!-- needs: module or program -->` skips where that is missing.
"""

import importlib.util
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.support import attempt, missing, need_for, run

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^(<!-- not run: .*? -->\n+)?```(\w*)\n(.*?)^```", re.M | re.S)
FILE = re.compile(r"(?://|!|#|;) ([\w-]+\.\w+)\n")


def check_session(text, folder):
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.M):
        for words in re.findall(r"\bxad-[^&|;]*", command):
            need_for(words.split(), folder)
        done = attempt("sh", "-c", f"exec 2>&1; {command}", cwd=folder)
        pattern = ".*".join(map(re.escape, shown.strip().split("...")))
        assert "error" in shown or done.returncode == 0, f"{command}\n{done.stdout}"
        assert not shown or re.fullmatch(pattern, done.stdout.strip(), re.S), done.stdout


@pytest.mark.slow
@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path):
    text, program = page.read_text(), []
    for name in " ".join(re.findall(r"<!-- needs: (.*?) -->", text)).split():
        if not (shutil.which(name) or (name.isidentifier() and importlib.util.find_spec(name))):
            missing(name)
    (tmp_path / "examples").symlink_to(ROOT / "examples")
    for is_left_out, language, body in BLOCK.findall(text):
        if is_left_out:
            continue
        if named := FILE.match(body):
            (tmp_path / named[1]).write_text(body)
        elif language == "console":
            check_session(body, tmp_path)
        elif language == "python":
            program.append(body)
    if program:
        run(sys.executable, "-c", "\n".join(program), cwd=tmp_path)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text()))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", target.read_text(), re.M) if anchor else []
        slugs = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
        assert not anchor or anchor in slugs, f"{path}#{anchor}"
