// Jumps, exceptions, disposal and iterators.
using System;
using System.Collections;
using System.Collections.Generic;

class Door : IDisposable
{
    readonly string name;
    public Door(string name) { this.name = name; Console.WriteLine("open " + name); }
    public void Dispose() => Console.WriteLine("close " + name);
}

class Jam : InvalidOperationException
{
    public int Code { get; }
    public Jam(int code) : base("jam " + code) => Code = code;
}

struct Countdown
{
    public int Current { get; private set; }
    public Countdown(int from) => Current = from;
    public Countdown GetEnumerator() => this;
    public bool MoveNext() => --Current > 0;
}

class Program
{
    static string Route(int code)
    {
        string path = "";
        switch (code)
        {
            default: path += "d"; goto case 2;
            case 1: path += "1"; goto default;
            case 2: int local = 2; path += local; break;
            case 3: local = 3; path += local; goto done;
        }
        path += "!";
    done:
        return path;
    }

    static int Layers()
    {
        try
        {
            try { throw new Jam(1); }
            catch (Jam jam) when (jam.Code == 2) { return -1; }
            catch (InvalidOperationException) { Console.WriteLine("passing on"); throw; }
            finally { try { Console.WriteLine("inner"); } finally { Console.WriteLine("innermost"); } }
        }
        catch (Exception e) when (e is Jam jam) { return jam.Code + e.Message.Length; }
        finally { Console.WriteLine("outer"); }
    }

    static IEnumerator Visit()
    {
        using (Door first = new Door("a"), second = new Door("b"))
        {
            foreach (int n in new Countdown(3)) yield return n;
        }
        using var last = new Door("c");
        yield return "last";
        Console.WriteLine("never");
    }

    static void Main()
    {
        Console.WriteLine($"{Route(1)} {Route(2)} {Route(3)} {Route(9)} {Layers()}");
        int turns = 0;
    again:
        do { if (++turns == 2) continue; lock (typeof(Program)) turns++; } while (turns % 3 != 0);
        using (new Door("loop")) { if (turns < 9) goto again; }
        for (int i = 0, j = 5; i < j; i++, j--) Console.WriteLine(i * j);
        Console.WriteLine(turns);

        IEnumerator visit = Visit();
        while (visit.MoveNext() && !(visit.Current is string)) Console.WriteLine(visit.Current);
        ((IDisposable)visit).Dispose();

        string missing = null;
        int zero = 0;
        var attempts = new List<Func<object>>
        {
            () => missing.Length, () => 1 / zero, () => (new int[1])[1], () => missing ?? throw new Jam(4),
            () => (int)(object)missing, () => new Dictionary<int, int>()[1],
        };
        foreach (var attempt in attempts)
            try { attempt(); } catch (Exception e) { Console.WriteLine(e.GetType().Name); }
    }
}
