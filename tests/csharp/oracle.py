#!/usr/bin/env python3
"""Holds onwake's C# against mono's.

A program is one .cs file whose `Program.Main` prints with Console.WriteLine. The .out file beside
it is what it printed under mono.

    oracle.py test ONWAKE FOLDER...     run each program under onwake and compare
    oracle.py update FOLDER...          write each .out file again, with mono
    oracle.py random ONWAKE SEED COUNT  compare both on generated programs

The last two need `mono` and `csc`, the compiler that Unity uses; conda-forge's `mono` has both.
Debian's `mcs` will not do: it stops at C# 7, and evaluates some operands in the wrong order.
"""

import difflib
import json
import subprocess
import sys
import tempfile
from pathlib import Path

from generator import generate


def run(command: list[str], folder: str) -> str:
    """What the command prints, with its complaints after that if it fails."""
    done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    printed = done.stdout + (done.stderr + b"failed\n" if done.returncode else b"")
    return printed.decode(errors="replace")


def under_onwake(onwake: str, program: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        project = {"sources": [str(program.resolve())], "scenes": [{"name": "A", "objects": []}]}
        Path(folder, "onwake.json").write_text(json.dumps(project))
        command = [str(Path(onwake).resolve()), "run", "-e", "load A", "-e", "call Program.Main()"]
        return run(command, folder)


def under_mono(program: Path) -> str:
    with tempfile.TemporaryDirectory() as folder:
        complaints = run(
            ["csc", "-nologo", "-warn:0", "-out:a.exe", str(program.resolve())], folder
        )
        if not Path(folder, "a.exe").exists():
            sys.exit(f"csc cannot compile {program}:\n{complaints}")
        return run(["mono", "a.exe"], folder)


def agree(name: str, expected: str, actual: str) -> bool:
    lines = expected.splitlines(True), actual.splitlines(True)
    sys.stdout.writelines(difflib.unified_diff(*lines, f"{name} (mono)", f"{name} (onwake)", n=1))
    return expected == actual


def programs(folders: list[str]) -> list[Path]:
    found = sorted(program for folder in folders for program in Path(folder).glob("*.cs"))
    if not found:
        sys.exit("no programs in " + " ".join(folders))
    return found


def test(onwake: str, folders: list[str]) -> list[bool]:
    return [
        agree(program.name, program.with_suffix(".out").read_text("utf-8"), actual)
        for program in programs(folders)
        for actual in [under_onwake(onwake, program)]
    ]


def update(folders: list[str]) -> list[bool]:
    return [
        program.with_suffix(".out").write_text(under_mono(program), "utf-8") > 0
        for program in programs(folders)
    ]


def compare_random(onwake: str, seed: int) -> bool:
    """`generator.py SEED` prints the program."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "Program.cs")
        program.write_text(generate(seed))
        return agree(f"seed {seed}", under_mono(program), under_onwake(onwake, program))


def main(arguments: list[str]) -> int:
    if len(arguments) >= 3 and arguments[0] == "test":
        results = test(arguments[1], arguments[2:])
    elif len(arguments) >= 2 and arguments[0] == "update":
        results = update(arguments[1:])
    elif len(arguments) == 4 and arguments[0] == "random":
        first, count = int(arguments[2]), int(arguments[3])
        results = [compare_random(arguments[1], seed) for seed in range(first, first + count)]
    else:
        sys.exit(__doc__)
    print(f"{sum(results)} of {len(results)} programs passed")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
