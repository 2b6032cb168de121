// Corners of the language that games do reach.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Linq;
using System.Threading.Tasks;

interface IState { void Enter() => Console.WriteLine("default enter"); int Depth { get; set; } }
interface IEvent { }
struct Died : IEvent { public int score; }
enum Slot : long { Head = 1L << 40, Feet }
enum Big : uint { Top = 0x80000000 }
class Idle : IState { public int Depth { get; set; } }

static class Bus<T> where T : struct, IEvent
{
    static event Action<T> Raised = delegate { };
    public static void On(Action<T> handler) => Raised += handler;
    public static void Raise(in T what) => Raised(what);
}

static class Locator
{
    static readonly Dictionary<Type, object> services = new Dictionary<Type, object>();
    static readonly Dictionary<Type, Delegate> handlers = new Dictionary<Type, Delegate>();
    public static void Add<T>(T service) where T : class => services[typeof(T)] = service;
    public static T Get<T>() where T : class => services.TryGetValue(typeof(T), out var found) ? found as T : null;
    public static void On<T>(Action<T> handler)
    {
        handlers.TryGetValue(typeof(T), out Delegate before);
        handlers[typeof(T)] = (Action<T>)before + handler;
    }
    public static void Send<T>(T message) { if (handlers[typeof(T)] is Action<T> all) all(message); }
}

class Watched<T>
{
    T value;
    public Action<T> Changed;
    public T Value
    {
        get => value;
        set { if (EqualityComparer<T>.Default.Equals(this.value, value)) return; this.value = value; Changed?.Invoke(value); }
    }
    public bool IsNull => value == null;
    public static implicit operator T(Watched<T> watched) => watched.value;
}

class Handle
{
    public bool valid;
    public static implicit operator bool(Handle handle) => handle != null && handle.valid;
    public static implicit operator string(Handle handle) => "handle";
}

abstract class Machine<TSelf, TKey> where TSelf : Machine<TSelf, TKey>, new() where TKey : Enum
{
    static readonly Lazy<TSelf> only = new Lazy<TSelf>(() => new TSelf());
    public static TSelf Only => only.Value;
    public TKey Key { get; protected set; }
    public TSelf Go(TKey key) { if (!Key.Equals(key)) Key = key; return (TSelf)this; }
    public int Number => Convert.ToInt32(Key);
}

class Door : Machine<Door, Door.State> { public enum State { Shut, Open } }

struct Walker : IEnumerable<int>
{
    public int steps;
    public IEnumerator<int> GetEnumerator() { while (steps > 0) yield return steps--; }
    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}

class Program
{
    static int early = late + 1, late = 5;
    static string Kind<T>(T value) => value switch { int n => "int " + n, string s => s, null => "null", _ => "other" };
    static T Parse<T>(string text) => typeof(T) == typeof(int) ? (T)(object)int.Parse(text) : (T)(object)text;
    static async Task<int> Add(int a) { try { return a + await Task.FromResult(2); } finally { Console.WriteLine("added"); } }
    static async void Start() { Func<Task<int>> twice = async () => await Add(1) * 2; Console.WriteLine(await twice()); }

    static void Main()
    {
        IState state = new Idle();
        state.Enter();
        state.Depth += 2;
        Locator.Add(state);
        Console.WriteLine(Locator.Get<IState>().Depth++ + " " + (Locator.Get<Idle>() == null) + " " + early);
        Bus<Died>.On(e => { e.score++; Console.WriteLine(e.score); });
        Bus<Died>.On(e => Console.WriteLine(e.score));
        Bus<Died>.Raise(new Died { score = 3 });
        Locator.On<string>(Console.WriteLine);
        Locator.On((string text) => Console.WriteLine(text.Length));
        Locator.Send("hello");

        var lives = new Watched<int> { Changed = n => Console.WriteLine("lives " + n) };
        lives.Value++;
        lives.Value = lives.Value = 1;
        float share = lives / 2f;
        Console.WriteLine($"{share} {lives + 1} {lives > 0} {lives.IsNull} {new Watched<string>().IsNull} {new Watched<int?>().IsNull}");
        var handle = new Handle();
        Console.WriteLine((!handle && !(Handle)null ? "invalid " : "valid ") + handle);
        Console.WriteLine($"{Door.Only.Go(Door.State.Open).Key} {Door.Only.Number} {Slot.Feet} {(long)Slot.Feet} {(uint)Big.Top}");
        Console.WriteLine($"{Kind(1)} {Kind("s")} {Kind<object>(2)} {Kind<int?>(null)} {Kind<int?>(4)} {Kind(1f)} {Parse<int>("7") + 1}");

        var walker = new Walker { steps = 2 };
        Console.WriteLine(walker.Sum() + " " + walker.Count());
        foreach (int step in walker) { }
        Console.WriteLine(walker.steps);

        char letter = 'a';
        letter++;
        letter += (char)1;
        byte level = true ? 1 : 2;
        uint mask = 7;
        float third = 1 / 3f, sum = 0.1f + 0.2f;
        string text = null;
        text += 1;
        text += letter;
        text += null;
        object left = "1" + 'c', right = 1;
        Console.WriteLine($"{text} {level} {mask - 8} {mask * -1} {third} {sum == 0.3f} {(double)third > 0.3333333} {7 % 2.5} {left.Equals(text)} {right.Equals(1)}");
        Console.WriteLine($"{letter - 'a'} {(letter > 'b' ? letter : 'z')} {(mask > 1 ? 1 : 2.5f) / 2} {(mask > 1 ? mask : 0) - 8} {1 / 0.0 > 1} {long.MinValue}");

        var counts = new Dictionary<string, List<int>>();
        (counts["a"] = new List<int>()).Add(1);
        counts["a"][0]++;
        foreach (var (key, list) in counts) Console.WriteLine(key + list[0]);
        int[] order = { 0, 1, 2 };
        int i = 0;
        (i, order[i]) = (2, 9);
        (order[1], order[2]) = (order[2], order[1]);
        Console.WriteLine(string.Join("", order.Select((n, at) => n * 10 + at).OrderBy(n => -n).ToList().ConvertAll(n => n.ToString())));
        Start();
    }
}
