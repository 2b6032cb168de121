"""help_to_man.py ONWAKE TEMPLATE: prints the man page's source, with --help in place of @HELP@."""

import re
import subprocess
import sys
from pathlib import Path

OPTION = re.compile(r"^  (-., |    )(--\S+)(?: (\S+))?\s+(.*)", re.MULTILINE)


def escaped(text: str) -> str:
    return re.sub(r"([\\*_])", r"\\\1", text)


def read_help(onwake: str, *command: str) -> tuple[str, list[str]]:
    """The text before the options, and each option as an entry of the page."""
    text = subprocess.check_output([onwake, *command, "--help"], encoding="utf-8")
    head, options = text.split("\nOptions:\n")
    entries = []
    for letter, name, value, meaning in OPTION.findall(options):
        term = f"*{letter.strip(' ') and letter}{name}*" + (value and f" _{escaped(value)}_")
        entries.append(f"{term}\n\t{escaped(meaning)}.")
    return head, entries


def sections(onwake: str) -> list[str]:
    head, shared = read_help(onwake)
    parts = ["# COMMANDS"]
    for command in re.findall(r"^  ([a-z]+) ", head, re.MULTILINE):
        text, options = read_help(onwake, command)
        summary, usage, *details = text.strip().split("\n\n", 2)
        parts += [f"## {usage.removeprefix('Usage: ')}", escaped(summary)]
        parts += [f"```\n{escaped(each)}\n```" for each in details]
        parts += [option for option in options if option not in shared]
    note = "Each command takes those of these that apply to it."
    return [*parts, "# SHARED OPTIONS", note, *shared]


if __name__ == "__main__":
    template = Path(sys.argv[2]).read_text(encoding="utf-8")
    page = template.replace("@HELP@", "\n\n".join(sections(sys.argv[1])))
    sys.stdout.buffer.write(page.encode())
