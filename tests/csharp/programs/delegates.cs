using System;
using System.Collections.Generic;

public static class Program
{
    class Signal { }
    class Death : Signal { }
    delegate void Callback(int amount);

    static readonly Dictionary<string, Delegate> table = new Dictionary<string, Delegate>();

    static void Listen<T>(string name, Action<T> listener)
    {
        table.TryGetValue(name, out Delegate before);
        if (before != null && before.GetType() != listener.GetType()) Console.WriteLine("refused");
        else table[name] = Delegate.Combine(before, listener);
    }

    static void Send<T>(string name, T value)
    {
        if (table[name] is Action<T> listeners) listeners(value);
        else Console.WriteLine("nobody takes " + value);
    }

    static void Hear(int amount) => Console.WriteLine("heard " + amount);

    public static void Main()
    {
        Listen<int>("hit", Hear);
        Listen<int>("hit", x => Hear(2 * x));
        Listen<string>("hit", Console.WriteLine);
        Send("hit", 3);
        Send("hit", "text");
        Listen<Signal>("any", s => Console.WriteLine("signal"));
        Listen<Death>("death", s => Console.WriteLine("death"));
        Send("any", new Death());
        Send("death", new Signal());

        object own = new Callback(Hear);
        Console.WriteLine($"{own is Callback} {own is Action<int>} {own is Delegate} {own.GetType().Name}");
        object maker = new Func<Death>(() => null);
        Console.WriteLine($"{maker is Func<Signal>} {maker is Func<string>} {maker as Action == null}");
        foreach (Delegate one in table["hit"].GetInvocationList())
            Console.WriteLine(one.GetType() == typeof(Action<int>));
    }
}
