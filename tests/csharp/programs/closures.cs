// Lambdas, local functions, delegates and events.
using System;
using System.Collections.Generic;

class Bell
{
    Action<string> listeners;
    public event Action<string> Rung
    {
        add { Console.WriteLine("add"); listeners += value; }
        remove { Console.WriteLine("remove"); listeners -= value; }
    }
    public void Ring() => listeners?.Invoke("ding");
}

class Program
{
    delegate bool Parser(string text, out int value);
    int total = 100;
    readonly Func<int, Func<int>> maker = start => () => start++;

    void Nested(int seed)
    {
        var actions = new List<Func<Func<int>>>();
        for (int i = 0; i < 2; i++)
        {
            int own = i * 10;
            actions.Add(() => { int inner = 1; return () => total++ + seed++ + own++ + inner++ + i; });
        }
        foreach (var action in actions) { var call = action(); Console.WriteLine(call() + " " + call()); }
        Console.WriteLine(seed + " " + total);
    }

    void Locals(Bell bell)
    {
        int heard = 0;
        bell.Rung += Hear;
        bell.Ring();
        bell.Rung -= Hear;
        bell.Ring();
        Func<int> late = () => Factorial(4) + heard;
        Console.WriteLine(late() + " " + First(Count(3)) + " " + First(new[] { "s" }));

        void Hear(string sound) { heard++; total += sound.Length; }
        int Factorial(int n) => n < 2 ? heard : n * Factorial(n - 1);
        IEnumerable<int> Count(int from) { while (true) yield return from + heard++; }
        T First<T>(IEnumerable<T> items) { foreach (T item in items) { Func<T> get = () => item; return get(); } return default; }
    }

    static void Main()
    {
        var program = new Program();
        program.Nested(5);
        program.Locals(new Bell());
        var ticket = program.maker(7);
        Console.WriteLine(ticket() + ticket());

        Parser parse = (string text, out int value) => int.TryParse(text, out value);
        Console.WriteLine(parse("12", out int number) + " " + number);
        Action<int, int> ignore = delegate { Console.WriteLine("ignored"); };
        ignore(1, 2);
        Func<string> text = number.ToString().Trim, wrapped = new Func<string>(text);
        number = 13;
        Console.WriteLine(wrapped() + " " + (text == text + null) + " " + (new Action(Main) == Main));
        Action changes = () => number = 50;
        Console.WriteLine(number + Changed(changes) + number);
    }

    static int Changed(Action action) { action(); return 0; }
}
