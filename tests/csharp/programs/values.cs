// Structs, enums, nullable values, tuples, constants and operators of a program's own.
using System;
using System.Collections.Generic;

[Flags] enum Side : byte { None, Left = 1, Right = Left << 1, Both = Left | Right }
enum Step { Back = -1, Stay, Forward, Leap = Forward + 9, Last }
interface ICounter { int Next(); }

struct Counter : ICounter
{
    public int count;
    public int Next() => ++count;
    public void Reset() { this = new Counter { count = 100 }; }
}

struct Metres
{
    public readonly double value;
    public Metres(double value) { this.value = value; }
    public static implicit operator Metres(double value) => new Metres(value);
    public static explicit operator int(Metres length) => (int)length.value;
    public static Metres operator +(Metres a, Metres b) => a.value + b.value;
    public static Metres operator -(Metres a) => -a.value;
    public static Metres operator ++(Metres a) => a.value + 1;
    public static bool operator ==(Metres a, Metres b) => a.value == b.value;
    public static bool operator !=(Metres a, Metres b) => !(a == b);
    public override string ToString() => value + "m";
}

class Pair
{
    public Counter counter;
    public readonly Counter frozen;
    public static Counter shared;
    public void Deconstruct(out string name, out Counter copy) { name = "pair"; copy = counter; }
}

class Program
{
    const int Width = 3 * Height + 1, Height = 1 << 2;
    const Step Usual = Step.Forward;
    const string Title = "w" + "x" + nameof(Width);
    static int Twice<T>(T counter) where T : ICounter { counter.Next(); return counter.Next(); }
    static (int low, int high) Order(int a, int b) => a < b ? (a, b) : (b, a);
    static int[] cells = { 1, 2, 3 };
    static ref int Cell(int index) => ref cells[index];

    static void Main()
    {
        Console.WriteLine($"{Width} {Title} {-2147483648} {0xFFFF_FFFF} {0b101} {1e3} {.5f} {'\u0041'} {@"a""\b"} {"\t".Length}");
        Side side = Side.Both & ~Side.Left;
        side |= Side.Left;
        Step step = 0;
        step++;
        Console.WriteLine($"{side} {(int)Side.Right} {step} {step + 9} {Step.Last - step} {(Step)50} {step > Step.Back} {Usual}");
        Console.WriteLine((Step)(object)1 + " " + (int)(object)Step.Last + " " + ((object)step is int));

        var pair = new Pair();
        pair.counter.Next();
        pair.frozen.Next();
        Pair.shared.Next();
        ICounter boxed = pair.counter;
        boxed.Next();
        var (name, copy) = pair;
        copy.Reset();
        Console.WriteLine($"{Twice(pair.counter)} {pair.counter.count} {pair.frozen.count} {Pair.shared.count} {boxed.Next()} {name} {copy.count}");

        Metres length = 2;
        length += 0.5;
        Metres before = length++;
        Metres? maybe = null, surely = length;
        Console.WriteLine($"{-length} {before} {(int)length} {(long)before} {length == 3.5} [{maybe + length}] {surely + length} {maybe == surely} {maybe == null}");

        int? none = null, five = 5;
        bool? open = null;
        five++;
        Console.WriteLine($"[{none + 1}] {five * 2L} {none < 1} {none != 1} {none ?? five ?? 0} {none.GetValueOrDefault()} {five.HasValue} {(double)five} [{none.ToString()}]");
        Console.WriteLine($"{open == true} {open & false} {open | true} [{open & true}] [{!open}]");
        try { Console.WriteLine((int)none); } catch (InvalidOperationException) { Console.WriteLine("no value"); }

        var range = Order(9, 4);
        var same = range;
        same.low = 0;
        (int a, int b) = range;
        (a, b) = (b, a + b);
        (long, double) wide = range;
        var nested = (id: 1, inner: (x: 2, y: "z"));
        var (_, (x, y)) = nested;
        Console.WriteLine($"{range} {same.Item1} {a} {b} {wide.Item2} {nested.inner.y}{x}{y} {range == (4, 9)} {range != same}");
        foreach (var (key, value) in new List<(string, int)> { ("k", 1) }) Console.WriteLine(key + value);

        ref int alias = ref cells[0];
        alias += 10;
        alias = ref cells[1];
        alias++;
        Cell(2)++;
        ref int last = ref Cell(2);
        last += Cell(1);
        int[,] grid = { { 1, 2, 3 }, { 4, 5, 6 } };
        int[][] jagged = new int[2][];
        jagged[1] = new int[] { 7 };
        grid[1, 2] += jagged[1][0];
        Console.WriteLine($"{string.Join(",", cells)} {grid[1, 2]} {grid.GetLength(1)} {jagged[0] == null}");
    }
}
