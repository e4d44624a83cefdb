import re
import shlex

import pytest
import typer

from hairnet.cli import build_app
from helpers import ROOT

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("[dw]*/**/README.md")]
TEXT = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)
SCRIPTS = "\n".join(re.findall(r"```sh\n(.*?)```", TEXT, re.DOTALL))


def list_commands(script):
    """Return each call's arguments. In Docker lines, `hairnet` is an image of `hairnet serve`."""
    script = re.sub(r"docker build .*", "", script)
    script = re.sub(r"docker run .* hairnet\b", "hairnet serve", script)
    return sorted(set(re.findall(r"\bhairnet ([^\n&#]*[^\s&#])", script)))


@pytest.mark.parametrize("line", list_commands(SCRIPTS))
def test_each_command_in_the_manual_is_understood(line):
    name, *arguments = shlex.split(line)
    assert typer.main.get_command(build_app()).commands[name].make_context(name, arguments).params


def test_each_link_leads_to_a_file_and_a_heading():
    for page in PAGES:
        links = re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
        for name, anchor in links:
            target = page.parent / (name or page.name)
            assert target.exists(), (page, name)
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                assert anchor in [re.sub(r"\W+", "-", text.lower()) for text in headings], page
