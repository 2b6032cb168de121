"""Timing commands, and writing tables."""

import json
import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

Word = str | Path


class NotDone(Exception):
    """A job failed, or did not do its work."""


@dataclass(order=True)
class Run:
    cpu: float
    wall: float
    peak_bytes: int
    output: str = field(repr=False)

    def figures(self) -> dict[str, float]:
        """The least number of each "NAME NUMBER" line."""
        pairs = re.findall(r"^(\w+) ([\d.]+)$", self.output, re.MULTILINE)
        numbers = sorted(((float(number), name) for name, number in pairs), reverse=True)
        return {name: number for number, name in numbers}


@dataclass
class Bench:
    build: Path
    folder: Path
    time_limit: int = 60

    @property
    def onwake(self) -> Path:
        return self.build / "onwake"

    def program(self, name: str) -> Path:
        return self.build / "tests" / "bench" / name

    def write(self, name: str, contents: object) -> None:
        """Text as it is, and anything else as JSON."""
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(contents if isinstance(contents, str) else json.dumps(contents), "utf-8")

    def run(self, *command: Word, expect: str = "", worst_status: int = 0, **env: str) -> Run:
        """Runs the command once. Its output, which goes to a file, must hold `expect`."""
        capture = self.folder / "output.txt"
        with capture.open("wb") as output:
            done = subprocess.run(
                [self.program("launch"), str(self.time_limit), *command],
                cwd=self.folder,
                env={**os.environ, **env},
                stdout=output,
                stderr=subprocess.PIPE,
                encoding="utf-8",
            )
        errors, _, usage = done.stderr.rstrip().rpartition("\n")
        cpu, wall, kibibytes = usage.split()
        run = Run(float(cpu), float(wall), int(kibibytes) * 1024, capture.read_text("utf-8"))
        if run.wall >= self.time_limit:
            raise NotDone(f"over {self.time_limit} s")
        if done.returncode > worst_status or expect not in run.output:
            raise NotDone(f"exit {done.returncode}: {errors.strip()[:200] or 'no ' + repr(expect)}")
        return run

    def best(self, rounds: int, *command: Word, expect: str = "") -> Run:
        return min(self.run(*command, expect=expect) for _ in range(rounds))


def duration(seconds: float) -> str:
    scale, unit = next(
        pair
        for pair in [(1, "s"), (1e3, "ms"), (1e6, "µs"), (1e9, "ns")]
        if seconds * pair[0] >= 1 or pair[1] == "ns"
    )
    return f"{rounded(seconds * scale)} {unit}"


def rounded(number: float) -> str:
    return (
        f"{number:,.0f}" if number >= 100 else f"{number:.3g}" if number >= 1 else f"{number:.2g}"
    )


def print_row(*cells: str) -> None:
    print("|", " | ".join(cells), "|", flush=True)


def print_heading(*cells: str) -> None:
    print()
    print_row(*cells)
    print("|" + "---|" * len(cells))
