"""Runs the onwake that $ONWAKE names, in a scratch folder that holds a small project."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ONWAKE = str(Path(os.environ["ONWAKE"]).resolve())

PROJECT = {
    "scenes": [
        {
            "name": "Menu",
            "objects": [
                {"name": "Game", "components": [{"type": "Game"}]},
                {"name": "Canvas", "children": [{"name": "Hud", "components": [{"type": "Hud"}]}]},
            ],
        },
        {"name": "Level", "objects": [{"name": "Eye", "components": [{"type": "Camera"}]}]},
    ],
    "types": {
        "Game": {"singleton": {}, "fields": {"score": 0}, "methods": {"Start": "log 'game'"}},
        "Hud": {"methods": {"Start": "log 'hud'"}},
    },
}

Result = subprocess.CompletedProcess[str]


class CommandTest(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="my gäme ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.write("onwake.json", json.dumps(PROJECT))

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def onwake(self, *arguments: str, status: int = 0, typed: str = "") -> Result:
        result = subprocess.run(
            [ONWAKE, *arguments],
            cwd=self.folder,
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=60,
        )
        self.assertEqual(result.returncode, status, result.stdout + result.stderr)
        return result

    def assert_refused(self, complaint: str, *arguments: str) -> None:
        self.assertIn(complaint, self.onwake(*arguments, status=2).stderr)
