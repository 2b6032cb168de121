// Anonymous types and query expressions.
using System;
using System.Collections.Generic;
using System.Linq;

class Program
{
    static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join("; ", items));

    static void Main()
    {
        string[] names = { "bat", "owl", "crab", "ant", "bear" };
        int legs = 4;
        var first = new { Name = names[0], legs, names.Length };
        var twin = new { Name = "bat", legs = 4, Length = 5 };
        Console.WriteLine($"{first} {first.Equals(twin)} {first == twin} {first.legs}");
        Console.WriteLine(names.Select(n => new { n }).FirstOrDefault(x => x.n == "yak") == null);
        Show(names.Select(n => new { Size = n.Length }).Distinct());

        Show(from n in names where n.Length == 3 select n.ToUpper());
        Show(from n in names orderby n.Length descending, n select n);
        Show(from n in names let size = n.Length where size > 3 let twice = size * 2 select n + twice);
        Show(from n in names from c in n where c == 'a' && n != "ant" select n + c);
        Show(from n in names group n.Length by n[0] into g where g.Count() > 1 select g.Key + ":" + g.Sum());
        Show(from string n in new object[] { "x" } select n.Length);
    }
}
