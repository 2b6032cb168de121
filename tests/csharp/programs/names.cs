// Namespaces, aliases, directives, and names that are not ASCII.
#define FAST
#undef SLOW
using System;
using static System.Math;
using static Game.Tools;
using Scores = System.Collections.Generic.Dictionary<string, int>;

namespace Game
{
    enum Colour { Red, Blue }
    class Thing { public override string ToString() => "outer thing"; }
    static class Tools { public const int Limit = 3; public static string Tidy(string text) => text.Trim(); }

    namespace Inner.Deep
    {
        using Other = Game.Thing;

        class Thing
        {
            Colour Colour { get; } = Colour.Blue;
            static Colour Fallback => Colour.Red;
            public override string ToString() => $"{Colour.ToString()} {Fallback} {new Other()} {(new global::Game.Thing())}";
        }
    }
}

class Secret { public int size = 300; }
class Base { private int hidden = 1; private class Secret { } protected class Part { public int size = 2; } public int Peek => hidden; }

class Program : Base
{
    class Nested : Base { public int Read() => hidden + new Part().size + new Secret().size; }
    static int hidden = 40;
    [System.Diagnostics.Conditional("UNITY_EDITOR")] static void Trace(int value) => Console.WriteLine(value);

    static void Main()
    {
        var scores = new Scores { { "a", Max(Limit, 2) } };
        Trace(hidden++);
        int @class = 1, 分数 = 2, value = 3, var = 4;
        Console.WriteLine(new Game.Inner.Deep.Thing() + Tidy("  x ") + scores["a"] + new Nested().Read());
        Console.WriteLine(hidden + @class + 分数 + value + var);
#if FAST && !(SLOW || false) // a comment
        Console.WriteLine("fast");
  #if SLOW
        this is not C# "
  #elif FAST == true
        Console.WriteLine(@"a
#else
        b");
  #else
        Console.WriteLine("never");
  #endif
#elif FAST
        Console.WriteLine("never");
#endif
        /*
#if SLOW
        */
        #region last
        Console.WriteLine($"{(value > 1 ? "http://x" : "/*")} {{{value,3}|{value,-3:D2} }} {'"'}" + $@"\{value}""");
        #endregion
    }
}
