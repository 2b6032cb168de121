using System;
using System.Collections.Generic;

public static class Program
{
    struct Cell { public int x, y; }

    class Tag : IComparable<Tag>
    {
        public string text;
        public override bool Equals(object other) => other is Tag && ((Tag)other).text == text;
        public override int GetHashCode() => text.Length;
        public int CompareTo(Tag other) => other.text.CompareTo(text);
        public override string ToString() => text;
    }

    static void Show(params object[] values) { Console.WriteLine(string.Join("|", values)); }
    static string All<T>(IEnumerable<T> items) => string.Join(",", items);

    static void Try(Action action)
    {
        try { action(); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }
    }

    static void Lists()
    {
        var list = new List<int> { 5, 3, 8 };
        list.AddRange(new[] { 1, 3 });
        list.Insert(0, 9);
        list.InsertRange(2, new[] { 7, 7 });
        Show(All(list), list.IndexOf(3), list.Remove(7), list.Remove(4), list.FindIndex(x => x < 4), list.Find(x => x > 99), All(list.GetRange(1, 3)));
        list.Sort();
        Show(All(list), list.RemoveAll(x => x == 3), All(list.FindAll(x => x > 5)), list.Exists(x => x == 1), list.TrueForAll(x => x > 1));
        list.Sort((a, b) => b - a);
        list.RemoveRange(1, 2);
        list.AddRange(list);
        list.Reverse();
        Show(All(list), All(list.ConvertAll(x => "#" + x)), list.ToArray().Length);
        Try(() => Show(list[6]));
        Try(() => list.RemoveAt(-1));
        try { list.RemoveRange(1, int.MaxValue); } catch (ArgumentException) { Show(list.Count); }
        Try(() => { foreach (int x in list) list.Remove(x); });

        var tags = new List<Tag> { new Tag { text = "a" }, null, new Tag { text = "c" } };
        Show(tags.Contains(new Tag { text = "c" }), tags.IndexOf(null), tags.Remove(null));
        tags.Sort();
        IList<Tag> view = tags;
        IReadOnlyList<int> fixedSize = new[] { 4, 5 };
        Show(view[0], view.Count, fixedSize[1], fixedSize.Count);
    }

    static void Arrays()
    {
        int[] array = { 3, 1, 2 }, alias = array;
        Array.Resize(ref array, 5);
        Array.Copy(array, 0, array, 1, 3);
        Show(All(array), All(alias), Array.IndexOf(array, 2));
        Array.Sort(array);
        Array.Reverse(array);
        Array.Clear(array, 0, 1);
        alias.CopyTo(array, 2);
        Show(All(array), All((int[])alias.Clone()));
        var grid = new int[2, 3];
        grid[1, 2] = 7;
        grid[0, 1]++;
        int sum = 0;
        foreach (int cell in grid) sum += cell;
        Show(grid.Length, grid.GetLength(1), sum);
        Try(() => grid[0, 3] = 1);
    }

    static void Dictionaries()
    {
        var map = new Dictionary<string, int> { { "a", 1 }, { "b", 2 }, { "c", 3 }, { "d", 4 } };
        map.Remove("a");
        map.Remove("c");
        map["e"] = 5;
        map["f"] = 6;
        map["g"] = 7;
        Show(All(map), All(map.Keys), All(map.Values), map.Count, map.ContainsValue(6), map.Remove("x"));
        Try(() => Show(map["a"]));
        Try(() => map.Add("b", 0));
        Try(() => map.ContainsKey(null));
        Try(() => { foreach (var pair in map) map[pair.Key + "!"] = 0; });

        var squares = new Dictionary<int, int>();
        for (int i = 0; i < 3000; i++) squares[i * 64] = i * i;
        for (int i = 0; i < 3000; i += 2) squares.Remove(i * 64);
        Show(squares.Count, squares[64 * 2999], squares.ContainsKey(128));

        var cells = new Dictionary<Cell, string> { [new Cell { x = 1, y = 2 }] = "here" };
        var tags = new Dictionary<Tag, int> { [new Tag { text = "a" }] = 1, [new Tag { text = "b" }] = 2 };
        var names = new Dictionary<string, int>(StringComparer.OrdinalIgnoreCase) { ["Menu"] = 1 };
        var types = new Dictionary<Type, int> { [typeof(Tag)] = 1 };
        Show(cells[new Cell { x = 1, y = 2 }], cells.ContainsKey(new Cell { x = 2, y = 1 }), tags[new Tag { text = "b" }], names["MENU"], types[new Tag().GetType()]);

        var set = new HashSet<string> { "x", "y" };
        Show(set.Add("x"), set.Add(null), set.Contains(null), set.Remove("x"), set.Count);
        set.UnionWith(new[] { "p", "q", "y" });
        set.IntersectWith(new[] { "q", "y", "z" });
        Show(All(set), set.IsSubsetOf(new[] { "y", "q", "r" }), set.Overlaps(new[] { "r" }), set.RemoveWhere(s => s == "q"));
    }

    static void StacksAndQueues()
    {
        var stack = new Stack<int>(new[] { 1, 2 });
        stack.Push(3);
        Show(All(stack), stack.Pop(), stack.Peek(), stack.Count, stack.Contains(3));
        var queue = new Queue<int>();
        int sum = 0;
        for (int i = 0; i < 200; i++) queue.Enqueue(i);
        while (queue.Count > 3) sum += queue.Dequeue();
        Show(sum, All(queue), queue.Peek());
        queue.Clear();
        Try(() => queue.Dequeue());
        Try(() => new Stack<int>().Pop());
    }

    public static void Main()
    {
        Lists();
        Arrays();
        Dictionaries();
        StacksAndQueues();
    }
}
