"""The peers that are not onwake's own dependencies. Each gives no figures if it is missing."""

import re
import shutil
import subprocess
from pathlib import Path

import workloads
from harness import Bench, NotDone, Word

SOURCES = Path(__file__).resolve().parent / "peers"
Figures = dict[str, float]


def builds(bench: Bench, *command: Word) -> bool:
    if not shutil.which(command[0]):
        return False
    return subprocess.run(command, cwd=bench.folder, capture_output=True).returncode == 0


def entt(bench: Bench) -> Figures:
    headers = bench.build / "entt" / "include"
    source = SOURCES / "entt_reload.cpp"
    if not builds(
        bench, "c++", "-std=c++20", "-O2", "-DNDEBUG", "-I", headers, source, "-o", "entt"
    ):
        return {}
    return bench.run("./entt").figures()


def godot(bench: Bench) -> Figures:
    program = shutil.which("godot3-server")
    if not program:
        return {}
    bench.write("project.godot", "config_version=4\n")
    bench.write("rows.gd", (SOURCES / "rows.gd").read_text())

    def run(size: int, job: str) -> Figures:
        bench.write("Tree.tscn", workloads.godot_tree(size))
        done = bench.run(
            str(program),
            "-s",
            "rows.gd",
            expect=f"objects {size}\n",
            HOME=str(bench.folder),
            SCENE="res://Tree.tscn",
            JOB=job,
        )
        return {"process": done.cpu, **done.figures()}

    return {
        **run(workloads.OBJECTS, "rows"),
        "cold": run(workloads.OBJECTS, "cold")["process"],
        "start": min(run(10, "cold")["process"] for _ in range(3)),
    }


def spin(bench: Bench) -> Figures:
    if not builds(bench, "spin", "-o2", "-a", SOURCES / "scenes.pml"):
        return {}
    if not builds(bench, "cc", "-O2", "-DSAFETY", "pan.c", "-o", "pan"):
        raise NotDone("SPIN's verifier does not compile")
    done = bench.best(3, "./pan", "-m1000000", "-w20", expect="errors: 0")
    states = re.search(r"(\d+) states, stored", done.output)
    if not states or int(states[1]) != 16**4 * 5:
        raise NotDone("SPIN did not reach every state")
    return {"state": done.cpu / int(states[1])}
