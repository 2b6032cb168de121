"""Graphviz draws our DOT, and names stay text in it: test_dot.py ONWAKE"""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

ONWAKE = sys.argv.pop(1)
SKIPPED = 77
NAMES = ['a"b', "ends in \\", "\\N \\l", "<b>&amp;</b>", "{a|b} -> c;", "[Framework] 开始"]


class Dot(unittest.TestCase):
    def drawn(self, project: dict[str, Any], *words: str) -> list[str]:
        """The lines of text in the picture."""
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "onwake.json").write_text(json.dumps(project), encoding="utf-8")
            graph = subprocess.check_output([ONWAKE, "dump", "-p", folder, *words])
        picture = subprocess.run(["dot", "-Tsvg"], input=graph, capture_output=True)
        self.assertEqual((picture.returncode, picture.stderr), (0, b""))
        texts = ElementTree.fromstring(picture.stdout).iter("{http://www.w3.org/2000/svg}text")
        return [text.text or "" for text in texts]

    def test_the_hierarchy(self) -> None:
        part = {"type": "T", "fields": {"f": 'say "x"'}}
        objects = [{"name": name} for name in [*NAMES, "two\nlines"]]
        scene = {"name": "S", "objects": [{"name": "A", "components": [part], "children": objects}]}
        self.assertEqual(
            self.drawn({"scenes": [scene]}, "--format", "dot", "--fields"),
            ["S (active)", "A", "· T", 'T.f = "say \\"x\\""', *NAMES, "two\\nlines"],
        )

    def test_a_huge_label_is_cut(self) -> None:
        scene = {"name": "S", "objects": [{"name": "é" * 50000}]}
        self.assertEqual(self.drawn({"scenes": [scene]}, "--format", "dot")[1], "é" * 1000 + "...")

    def test_the_flow(self) -> None:
        states = {
            name: {"transitions": [{"to": after, "when": '"<" != state()'}]}
            for name, after in zip(NAMES, NAMES[1:] + NAMES[:1])
        }
        drawn = self.drawn({"flow": {"start": NAMES[0], "states": states}}, "--flow")
        self.assertCountEqual(drawn, NAMES + ['"<" != state()'] * len(NAMES))


if __name__ == "__main__":
    if not shutil.which("dot"):
        print("skipped: Graphviz is not installed")
        sys.exit(SKIPPED)
    unittest.main()
