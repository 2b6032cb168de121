using System;
using System.Collections.Generic;
using System.Reflection;

// Code that takes the library's objects for something else. Unity would refuse it or throw.
public static class Confused
{
    class Cells { public object a, b, c, d; }

    static void Scribble(dynamic victim)
    {
        object junk = new object[] { 123456789, 123456789, 123456789 };
        Cells cells = victim;
        cells.a = cells.b = cells.c = cells.d = junk;
        object[] array = victim;
        for (int i = 0; i < 4; i++) array[i] = 123456789;
        Array.Resize(ref array, 0);
        List<object> list = victim;
        list.Add(junk);
        Dictionary<int, int> table = victim;
        table.Remove(1);
        foreach (string name in new[] { "index", "frame", "items" })
            ((object)victim).GetType().GetField(name, BindingFlags.NonPublic | BindingFlags.Instance)?.SetValue(victim, junk);
        UnityEngine.Events.UnityEvent happening = victim;
        happening.AddListener(() => { });
        happening.Invoke();
        happening.RemoveAllListeners();
        try { throw victim; } catch { }
    }

    static IEnumerator<int> Count() { yield return 1; yield return 2; }

    public static string Survivors()
    {
        Func<int> function = () => 7;
        IEnumerator<int> counter = Count();
        counter.MoveNext();
        var error = new Exception("intact");
        foreach (object victim in new object[] { function, counter, error, new HashSet<int> { 1 }, new Queue<int>() })
            Scribble(victim);
        Scribble(123456789);
        Scribble(new UnityEngine.UI.Button());
        counter.MoveNext();
        return $"{function()} {counter.Current} {error.Message}";
    }

    public static int ForgedDelegate()
    {
        dynamic pair = new object[] { null, 123456789 };
        Func<int> function = pair;
        function += () => 5;
        return function();
    }
}
