// Records.
using System;

namespace System.Runtime.CompilerServices { static class IsExternalInit { } }

record Item(string Name, int Count = 1)
{
    public int Weight { get; init; } = Count * 2;
}

record Tool(string Name, int Uses) : Item(Name, 3);

class Program
{
    static void Main()
    {
        var rope = new Item("rope");
        var more = rope with { Count = 5 };
        var (name, count) = more;
        Item axe = new Tool("axe", 9) { Weight = 7 };
        Console.WriteLine($"{rope} {more} {name} {count} {axe}");
        Console.WriteLine($"{rope == new Item("rope", 1)} {rope != more} {rope == null} {axe.Equals(new Item("axe", 3) { Weight = 7 })}");
        Console.WriteLine(axe == axe with { } && rope.GetHashCode() == (more with { Count = 1 }).GetHashCode());
    }
}
