#!/usr/bin/env python3
"""Writes a random C# program for a seed: `generator.py SEED`.

The programs mix the integer types, casts, assignments inside expressions, structs, arrays, `ref`,
closures, virtual calls, iterators, loops and `finally`. They always end, and print all their state.
"""

import random
import sys
from typing import Callable

INTEGERS = ["sbyte", "byte", "short", "ushort", "int", "uint", "long", "ulong"]
PLACES = [(kind, kind[:2] + "V") for kind in INTEGERS] + [
    ("int", "cell.x"),
    ("long", "cell.y"),
    ("int", "other.x"),
    ("int", "shape.Size"),
    ("short", "shared"),
    ("int", "row[inV & 3]"),
    ("int", "cells[byV & 1].x"),
    ("int", "list[shV & 1]"),
]

PRELUDE = """using System;
using System.Collections.Generic;

struct Cell {
    public int x;
    public long y;
    public int Bump(int by) { y += by; return ++x; }
}
class Shape {
    public virtual int Size { get; set; }
    public virtual long Grow(long by) => Size += (int)by;
}
class Box : Shape {
    public override int Size { get => base.Size ^ 5; set => base.Size = value + 1; }
    public override long Grow(long by) => base.Grow(by >> 1) * 3;
}
class Program {
    static short shared;
    static int Swap(ref int a, ref int b) { int old = a; a = b; b = old; return a - b; }
    static long Weigh(Cell cell, int extra = 7) => cell.Bump(extra) + cell.y;
    static int Same<T>(int value) => value;
    static T Pick<T>(bool first, T a, T b) => first ? a : b;
    static IEnumerable<int> Steps(int from) {
        try { for (int i = 0; i < 3; i++) yield return from + i; } finally { shared++; }
    }
"""

LOCALS = """Cell cell = new Cell(), other = new Cell { x = 3 };
int[] row = { 1, 2, 3, 4 };
var cells = new Cell[2];
var list = new List<int> { 5, 6 };
int? maybe = null;
Action later = null;
"""


class Generator:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.names = 0
        self.counters: list[str] = []

    def one_of(self, *forms: Callable[[], str]) -> str:
        return self.random.choice(forms)()

    def fresh_name(self) -> str:
        self.names += 1
        return f"n{self.names}"

    def literal(self) -> str:
        bits = self.random.choice([2, 3, 7, 8, 16, 31])
        return str(self.random.randint(-(2**bits), 2**bits - 1))

    def place(self) -> str:
        return self.random.choice(PLACES)[1]

    def typed(self, kind: str, depth: int) -> str:
        return f"({kind})({self.number(depth)})"

    def assignment(self, depth: int) -> str:
        kind, place = self.random.choice(PLACES)
        operator = self.random.choice(["", "", "+", "-", "*", "&", "|", "^"])
        return self.one_of(
            lambda: f"{place} {operator}= {self.typed(kind, depth)}",
            lambda: f"{place} {self.random.choice(['<<', '>>'])}= {self.typed('int', depth)}",
            lambda: self.random.choice([f"{place}++", f"--{place}"]),
        )

    def operands(self, depth: int) -> tuple[str, str]:
        """Two values of types that C# can promote to one."""
        kinds = self.random.choice([INTEGERS[:-1], ["byte", "ushort", "uint", "ulong"]])
        left, right = self.random.choices(kinds, k=2)
        return self.typed(left, depth), self.typed(right, depth)

    def number(self, depth: int) -> str:
        if depth == 0:
            return self.one_of(self.place, self.literal, self.counter_or_place)
        deeper = depth - 1
        return self.one_of(
            lambda: self.number(0),
            lambda: f" {self.random.choice('+-*&|^')} ".join(self.operands(deeper)),
            lambda: f" {self.random.choice('/%')} (1 + (byte)".join(
                (self.typed("long", deeper), f"({self.number(deeper)}))")
            ),
            lambda: f"({self.number(deeper)}) >> {self.typed('int', deeper)}",
            lambda: f"{self.random.choice('-~')}{self.typed('uint', deeper)}",
            lambda: f"({self.assignment(deeper)})",
            lambda: f"{self.condition(deeper)} ? {self.typed('int', deeper)}"
            f" : {self.typed('long', 0)}",
            lambda: f"(long)({self.typed('short', deeper)} * 0.75)"
            f" + (int)({self.typed('byte', 0)} / 4f)",
            lambda: f"cell.Bump({self.typed('int', deeper)})",
            lambda: f"Weigh(extra: {self.typed('int', deeper)}, cell: other)",
            lambda: f"shape.Grow({self.typed('uint', deeper)})",
            lambda: "Swap(ref row[usV & 3], ref other.x)",
            lambda: f"Pick({self.condition(deeper)}, cell, other).Bump(1)",
            lambda: f"(maybe + {self.typed('byte', deeper)} ?? {self.typed('short', deeper)})",
        )

    def counter_or_place(self) -> str:
        return self.random.choice(self.counters) if self.counters else self.place()

    def condition(self, depth: int) -> str:
        operator = self.random.choice(["<", "<=", ">", ">=", "==", "!="])
        comparison = f"({f' {operator} '.join(self.operands(depth))})"
        if depth == 0:
            return comparison
        joiner = self.random.choice(["&&", "||", "^", "&& !"])
        return self.one_of(
            lambda: comparison, lambda: f"({comparison} {joiner} {self.condition(depth - 1)})"
        )

    def bare_number(self, depth: int) -> str:
        """With few parentheses, and those where they look like casts."""
        name = self.random.choice(["inV", "cell.x", "shV", "row[1]", "row[byV & 3]", "shape.Size"])
        if depth == 0:
            return self.random.choice([name, name, f"({name})", f"Same<Cell>({name})", f"-{name}"])
        left, right = self.bare_number(depth - 1), self.bare_number(self.random.randrange(depth))
        return self.one_of(
            lambda: f"{left} {self.random.choice('+-*')} {right}",
            lambda: f"{left} {self.random.choice('+-*')} {right}",
            lambda: f"({left} {self.random.choice('&|^')} {right})",
            lambda: f"({left} * shape?.Size - {right} ?? {name})",
            lambda: f"({self.bare_condition(depth - 1)} ? {left} : {right})",
            lambda: f"Math.Max({left}, {right})",
            lambda: f"(int){left}",
        )

    def bare_condition(self, depth: int) -> str:
        left, right = self.bare_number(depth), self.bare_number(0)
        tests = [
            f"{left} {self.random.choice(['<', '>', '<=', '==', '!='])} {right}",
            f"{left} {self.random.choice(['<', '>', '=='])} shape?.Size",
            f"{right} + 1 is {self.random.choice(['> 2', '1 or 2', 'not 0 and < 5'])}",
            self.random.choice(["shape is Box", "later is null", "maybe is not null"]),
            self.random.choice(["(maybe.HasValue)", "!maybe.HasValue", "maybe.HasValue"]),
        ]
        test = self.random.choice(tests)
        if depth == 0:
            return test
        return f"{test} {self.random.choice(['&&', '||'])} {self.bare_condition(depth - 1)}"

    def loop(self, depth: int) -> str:
        name = self.fresh_name()
        head = self.one_of(
            lambda: f"for (int {name} = 0; {name} < 3; {name}++)",
            lambda: f"foreach (int {name} in Steps({self.typed('byte', 1)}))",
            lambda: f"foreach (var {name} in row)",
        )
        self.counters.append(name)
        leave = f"if ({self.condition(1)}) {self.random.choice(['break', 'continue'])};"
        body = f"try {{ {self.block(depth)} {leave} }} finally {{ {self.assignment(1)}; }}"
        self.counters.pop()
        return f"{head} {{ {body} {self.assignment(1)}; }}"

    def statement(self, depth: int) -> str:
        simple = [
            lambda: self.assignment(3) + ";",
            lambda: self.assignment(2) + ";",
            lambda: f"Console.WriteLine({self.typed('long', 3)});",
            lambda: f"Console.WriteLine({self.bare_number(2)});",
            lambda: f"Console.WriteLine({self.bare_condition(2)});",
            lambda: self.random.choice(["other = cell;", "cells[1] = other;", "cell = cells[0];"]),
            lambda: f"maybe = {self.condition(0)} ? (int?)null : {self.typed('int', 1)};",
        ]
        nested = [
            lambda: f"if ({self.condition(2)}) {self.block(depth)} else {self.block(depth)}",
            lambda: self.loop(depth),
            lambda: f"switch ({self.typed('int', 1)} & 3)"
            f" {{ case 0: {self.block(depth)} goto default;"
            f" case 1: case 2: {self.block(depth)} break; default: {self.block(depth)} break; }}",
            lambda: f"later += () => {{ {self.assignment(2)}; }};",
            lambda: f"try {{ {self.block(depth)} if ({self.condition(1)}) throw new Exception();"
            f" {self.block(depth)} }} catch (Exception) {self.block(depth)}",
        ]
        return self.one_of(*simple, *(nested if depth > 0 else []))

    def block(self, depth: int) -> str:
        count = self.random.randint(1, 3)
        return "{\n" + "".join(self.statement(depth - 1) + "\n" for _ in range(count)) + "}"

    def method(self, name: str) -> str:
        starts = "".join(
            f"{k} {v} = ({k})({self.literal()});\n" for k, v in PLACES[: len(INTEGERS)]
        )
        shape = f"Shape shape = new {self.random.choice(['Shape', 'Box'])}();\n"
        body = "".join(self.statement(2) + "\n" for _ in range(8))
        state = " ".join("{" + place + "}" for _, place in PLACES)
        end = f'later?.Invoke();\nConsole.WriteLine($"{name}: {state} {{maybe}}");\n'
        return f"static void {name}() {{ unchecked {{\n{starts}{shape}{LOCALS}{body}{end}}} }}\n"


def generate(seed: int) -> str:
    generator = Generator(seed)
    names = [f"Case{number}" for number in range(20)]
    methods = "".join(generator.method(name) for name in names)
    calls = " ".join(name + "();" for name in names)
    return f"{PRELUDE}{methods}static void Main() {{ {calls} }}\n}}\n"


if __name__ == "__main__":
    print(generate(int(sys.argv[1])))
