// Virtual calls, interfaces, variance, and the order of construction.
using System;
using System.Collections;
using System.Collections.Generic;

interface INamed { string Name { get; } event Action Renamed; }
interface ILoud : INamed { string Shout<T>(T what); }
interface ISource<out T> { T Take(); }
interface ISink<in T> { string Put(T item); }

class Plain { public string Name => "inherited name"; }

class Speaker : Plain, ILoud
{
    public event Action Renamed;
    public virtual string Shout<T>(T what) => "speaker " + what;
    public void Rename() => Renamed?.Invoke();
}

class Echo : Speaker
{
    public override string Shout<T>(T what) => base.Shout(what) + " " + typeof(T).Name;
}

class Hider : Echo { public new virtual string Shout<T>(T what) => "hidden"; }
class Again : Hider, ILoud { string INamed.Name => "explicit name"; }

abstract class Store<T>
{
    protected readonly List<T> items = new List<T>();
    public virtual T this[int index] { get => items[index]; set => items.Insert(index, value); }
    public abstract string Describe(T item);
    public virtual int Level { get; set; } = 1;
}

class Words : Store<string>, ISource<string>, ISink<object>, IEnumerable
{
    public override string this[int index] => base[index].ToUpper();
    public override string Describe(string item) => "word " + item;
    public override int Level { set => base.Level = value * 10; }
    public string Take() => this[0];
    public string Put(object item) => "put " + item;
    IEnumerator IEnumerable.GetEnumerator() => items.GetEnumerator();
}

class Counted
{
    public static int Made = Say("static field");
    readonly int own = Say("field");
    static Counted() { Say("static constructor"); }
    public Counted() : this(1) { Say("plain constructor"); }
    Counted(int step) { Made += step + own; }
    public static int Say(string text) { Console.WriteLine(text); return 0; }
}

partial class Halves { int first = 1; partial void Hook(int value); partial void Unused(); public void Go() { Hook(first + second); Unused(); } }
partial class Halves { int second = 2; partial void Hook(int total) => Console.WriteLine("hook " + total); }

class Outer<T>
{
    public static string Label = typeof(T).Name;
    public class Inner<U> { public override string ToString() => Label + " " + typeof(U).Name; }
    public enum Mode { Off, On }
}

class Program
{
    static T Make<T>() where T : new() => new T();
    static string NameOf<T>(T named) where T : INamed => named.Name;

    static void Main()
    {
        foreach (ILoud loud in new ILoud[] { new Speaker(), new Echo(), new Hider(), new Again() })
            Console.WriteLine($"{NameOf(loud)}: {loud.Shout(1)}, {((Speaker)loud).Shout("a")}");
        var speaker = Make<Echo>();
        ((INamed)speaker).Renamed += () => Console.WriteLine("renamed");
        speaker.Rename();

        var words = new Words { [0] = "one", Level = 2 };
        ISource<object> source = words;
        ISink<string> sink = words;
        Store<string> store = words;
        Console.WriteLine($"{source.Take()} {sink.Put("x")} {store.Describe(store[0])} {words.Level}");
        foreach (string word in words) Console.WriteLine(word);
        IEnumerable<object> objects = new List<string> { "covariant" };
        foreach (var item in objects) Console.WriteLine(item);
        object unknown = words;
        Console.WriteLine($"{unknown is ISource<object>} {unknown is ISink<string>} {unknown is ISource<Plain>}");
        object strings = new[] { "a" };
        Console.WriteLine($"{strings is object[]} {strings is IEnumerable<object>} {strings is int[]}");

        Console.WriteLine("before");
        Make<Counted>();
        Console.WriteLine(Counted.Made);
        new Halves().Go();
        Console.WriteLine(new Outer<int>.Inner<bool>() + " " + Outer<Plain>.Label + " " + Outer<int>.Mode.On);
        try { Console.WriteLine((Plain)unknown); } catch (InvalidCastException) { Console.WriteLine("bad cast"); }
    }
}
