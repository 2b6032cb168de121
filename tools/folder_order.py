"""folder_order.py FILE...: a folder of src/ may include only itself and those before it.

The order is the one in which meson.build visits the folders. Public headers include only each
other, and only src/api includes them.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

INCLUDE = re.compile(r'\s*#\s*include\s*(?:"([^"/]+)/|<(onwake)/)')


def read_order() -> list[str]:
    listing = re.search(r"foreach folder : \[(.*?)\]", Path("meson.build").read_text(), re.DOTALL)
    assert listing, "meson.build no longer lists the folders"
    return re.findall(r"'(\w+)'", listing[1])


def allowed_folders(file: Path, order: list[str]) -> list[str]:
    if file.parts[0] == "include":
        return ["onwake"]
    folder = file.parts[1]
    return order[: order.index(folder) + 1] + (["onwake"] if folder == "api" else [])


def breaches(file: Path, order: list[str]) -> Iterator[str]:
    allowed = allowed_folders(file, order)
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
        include = INCLUDE.match(line)
        if include and (folder := include[1] or include[2]) not in allowed:
            if folder in (*order, "onwake", ".."):
                yield f"{file}:{number}: error: this folder may not include from {folder}/"


def main() -> int:
    order = read_order()
    found = [breach for name in sys.argv[1:] for breach in breaches(Path(name), order)]
    for breach in found:
        print(breach)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
