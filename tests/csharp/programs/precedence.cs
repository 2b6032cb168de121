// The places where the grammar's tree is not the one that C# means.
using System;
using System.Collections.Generic;

class Link
{
    public Link next;
    public int value;
    public bool open = true;
    public int[] items = { 4, 5 };
    public Link Self() => this;
    public int Kind<T>(int seed) => seed + typeof(T).Name.Length;
}

class Program
{
    static int Size<T>(T item) => 5;
    static int Sum(int a, int b = 0) => a + b;
    static string Both(bool a, bool b) => a + "/" + b;

    static void Main()
    {
        Link none = null, one = new Link { value = 3, next = new Link { value = 7 } };
        int a = 10, b = 4, c = 3;
        int[] row = { 6, 2 };
        object text = "text";

        Console.WriteLine(a + one?.value * b);
        Console.WriteLine("[" + (a * none?.value + b) + "]");
        Console.WriteLine(7 == one?.next.Self().value && b > c);
        Console.WriteLine(none?.next.next.value ?? one?.next?.value ?? -1);
        Console.WriteLine(!one?.open ?? true);
        Console.WriteLine((long?)one?.items?[1] + -one?.value);
        Console.WriteLine(a > b ? one?.value : b - none?.value);

        Console.WriteLine(none is null && a > b);
        Console.WriteLine(one is null || b == 4 && c == 3);
        Console.WriteLine(a < b && none is null || c == 3);
        Console.WriteLine(text is string && a == 10);
        Console.WriteLine(text is Link | a > b);
        Console.WriteLine(text is string s && s.Length == 4 ? "four" : "other");
        Console.WriteLine(text is Link == false);

        Console.WriteLine((one.open) && none == null || (one.open) && one.open);
        Console.WriteLine((a) - b * c);
        Console.WriteLine(c * (a) - b);
        Console.WriteLine((a) * b + (one.value) + c);
        Console.WriteLine((a) & b | (row[0]) - c);
        Console.WriteLine(a - (b) - c - (a) + 1);
        Console.WriteLine((int)-2.5 + (float)a / b);
        Console.WriteLine(Sum(a * b) + Sum(one.value * c, b * a));
        Console.WriteLine(Both(a < b, b > c));
        Console.WriteLine(Both(one.value < b, c > a));
        Console.WriteLine((a * b, c).Item1);
        (int count, List<(int id, string name)> rest) = (2, new List<(int, string)> { (1, "x") });
        Console.WriteLine(count + rest[0].name);
        var named = new List<(string name, int size)> { ("y", 1) };
        Console.WriteLine(named[0].name + new List<(string, Link)>(a).Count + new List<Link>(b).Count);
        Console.WriteLine(new System.Collections.Generic.List<(Link, Link)> { (one, one) }.Count * 2);

        Console.WriteLine(Size<Link>(one) + 1);
        Console.WriteLine(a * Program.Size<Link>(one) - b * c);
        Console.WriteLine(c < Size<Link>(one) && one?.Kind<Link>(a) - 1 > 2);
        Console.WriteLine(none is null || b is 3 or 4 && text is Link);
        Console.WriteLine(one is null || b is not 3 and not 4);
    }
}
