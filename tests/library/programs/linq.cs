using System;
using System.Collections.Generic;
using System.Linq;

public static class Program
{
    class Unit { public string name; public int team; public float health; }

    static void Show(params object[] values) { Console.WriteLine(string.Join("|", values)); }
    static string All<T>(IEnumerable<T> items) => string.Join(",", items);

    static void Try(Action action)
    {
        try { action(); }
        catch (InvalidOperationException e) { Console.WriteLine(e.Message); }
    }

    public static void Main()
    {
        int[] n = { 4, 1, 4, 7, 2 };
        Show(All(n.Where(x => x > 1).Select((x, i) => x * i)), All(n.Skip(1).Take(2)), All(n.TakeWhile(x => x < 7)), All(n.SkipWhile(x => x < 7)), All(n.Reverse()));
        Show(All(n.Distinct()), All(n.Except(new[] { 4 })), All(n.Intersect(new[] { 2, 4 })), All(n.Union(new[] { 9 })), All(n.Concat(n).Append(0)), All(n.Zip("abc", (x, c) => $"{c}{x}")));
        Show(n.Count(), n.Count(x => x == 4), n.Sum(), n.Min(), n.Max(), n.Average(), n.Aggregate((a, b) => a * b), n.Aggregate("", (s, x) => x + s));
        Show(n.First(), n.First(x => x > 4), n.Last(x => x > 2), n.FirstOrDefault(x => x > 9), n.LastOrDefault(), n.Single(x => x == 7), n.ElementAt(3), n.ElementAtOrDefault(8));
        Show(n.Any(), n.Any(x => x > 7), n.All(x => x > 0), n.Contains(7), n.SequenceEqual(n.ToList()), Enumerable.Empty<int>().Any(), All(Enumerable.Range(3, 3)), All(Enumerable.Repeat("z", 2)));
        Try(() => n.First(x => x > 9));
        Try(() => new int[0].Max());
        Try(() => n.Single(x => x == 4));
        Show(All(n.Take(0).DefaultIfEmpty(8)), All(n.DefaultIfEmpty()));

        var units = new List<Unit>
        {
            new Unit { name = "orc", team = 2, health = 5.5f }, new Unit { name = "Elf", team = 1, health = 9 },
            new Unit { name = "bat", team = 2, health = 1 }, new Unit { name = "ant", team = 1, health = 9 },
        };
        Show(All(units.OrderBy(u => u.name).Select(u => u.name)), All(units.OrderBy(u => u.team).Select(u => u.name)));
        Show(All(units.OrderByDescending(u => u.health).ThenBy(u => u.name).Select(u => u.name)), units.Sum(u => u.health), units.Max(u => u.health), units.Min(u => u.name));
        foreach (var team in units.GroupBy(u => u.team)) Show(team.Key, team.Count(), All(team.Select(u => u.name)));
        Show(All(units.SelectMany(u => u.name.Take(2))), All(units.ToDictionary(u => u.name, u => u.team)), units.ToDictionary(u => u.name).Keys.Last());
        Show(All(new object[] { 1, "a", 2.5, "b" }.OfType<string>()), new object[] { 1, 2 }.Cast<int>().Sum());
        Show(All(from u in units where u.team == 2 orderby u.health select u.name));
        Show(All(units.Select(u => u.name).OrderBy(s => s, StringComparer.Ordinal)), All(new[] { "a", "A", "b" }.Distinct(StringComparer.OrdinalIgnoreCase)));
        Show(All(units.GroupBy(u => u.team, (team, all) => team + ":" + all.Count())), All(n.Join(units, x => x, u => u.team, (x, u) => x + u.name)));
        ILookup<int, string> teams = units.ToLookup(u => u.team, u => u.name);
        Show(teams.Count, All(teams[1]), teams[5].Any(), teams.Contains(2), units.Sum(u => (long)u.team), units.Average(u => u.team * 0.5));
        Show(n.ToList().LastIndexOf(4), n.ToList().LastIndexOf(9), n.ToList().FindLast(x => x > 2), n.ToList().FindLastIndex(x => x < 2));

        int calls = 0;
        IEnumerable<int> lazy = n.Select(x => { calls++; return x; });
        Show(calls, lazy.First(), calls, lazy.ToArray().Length, calls);
    }
}
