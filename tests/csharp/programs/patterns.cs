// Patterns, and the other syntax of C# 8 and 9.
using System;
using System.Collections.Generic;

enum Mood { Calm, Angry, Asleep }
class Shape { public Shape inner; public string tag; }
class Circle : Shape { public int Radius { get; set; } }
class Rectangle : Shape
{
    public int width, height;
    public void Deconstruct(out int w, out int h) => (w, h) = (width, height);
}

class Program
{
    static string Describe(object thing) => thing switch
    {
        null => "nothing",
        0 or 1 => "bit",
        int n when n < 0 => "negative",
        int and (> 9 and < 100) => "two digits",
        long or float => "other number",
        "" => "empty",
        string { Length: > 3 } text => "long " + text,
        Mood.Angry => "angry",
        Circle { Radius: 0, inner: null } => "dot",
        Circle { inner: Circle { Radius: var r } } => "ring " + r,
        Rectangle(var w, var h) when w == h => "square",
        Rectangle(_, > 5) tall => "tall " + tall.width,
        not Shape => "no shape",
        _ => "shape",
    };

    static int Score(Mood mood, bool armed) => (mood, armed) switch
    {
        (Mood.Angry, true) => 3,
        (Mood.Angry, _) => 2,
        (not Mood.Asleep, var a) => a ? 1 : 0,
    };

    static void Main()
    {
        object[] things =
        {
            null, 1, -4, 42, 7, 1L, "", "words", Mood.Angry, Mood.Calm, new Circle(),
            new Circle { inner = new Circle { Radius = 2 } }, new Rectangle(),
            new Rectangle { width = 1, height = 6 }, new Shape(),
        };
        foreach (object thing in things) Console.WriteLine(Describe(thing));
        Console.WriteLine($"{Score(Mood.Angry, true)} {Score(Mood.Angry, false)} {Score(Mood.Calm, true)}");
        try { Score(Mood.Asleep, true); } catch (InvalidOperationException) { Console.WriteLine("unmatched"); }

        foreach (object thing in things)
        {
            switch (thing)
            {
                case int n when n > 9:
                case long _: Console.WriteLine("big"); break;
                case Rectangle box when box.height > 0: Console.WriteLine(box.height); break;
                case null: Console.WriteLine("null"); break;
            }
        }

        int? count = 3;
        char letter = 'q';
        Console.WriteLine(count is int known && known is not (1 or 2) && letter is >= 'a' and <= 'z' or '_');
        Console.WriteLine(things[1] is not string or int && count is { });
        if (things[10] is not Circle circle) return;
        Dictionary<string, List<int>> table = new() { ["a"] = new() { 1, 2, 3 } };
        circle.tag ??= "first";
        circle.tag ??= "second";
        Shape either = count > 1 ? new Circle() : new Rectangle();
        int? size = count > 5 ? 1 : null;
        int[] row = { 1, 2, 3, 4 };
        row[^1] += table["a"][^2];
        Console.WriteLine($"{circle.tag[1..^1]} {circle.tag[^1]} {either is Circle} {size ?? -1} {row[3]} {string.Join("", row[..2])}");
    }
}
