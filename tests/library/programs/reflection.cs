using System;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;

namespace Kit
{
    public class PlaceAttribute : Attribute
    {
        public readonly string path;
        public PlaceAttribute(string path) { this.path = path; }
    }

    public interface IService { }

    [Place("[Framework]/Base")]
    public abstract class Service : IService { }

    public class Hidden : Service
    {
        public int made = 1;
        Hidden() { made++; }
    }

    public class Open { public string text = "open"; static int count = 3; }
}

public static class Program
{
    static void Show(params object[] values) { Console.WriteLine(string.Join("|", values)); }

    struct Score { public int points; }

    static async Task<int> Doubled(Task<int> input)
    {
        try { return 2 * await input; }
        catch (InvalidOperationException) { return -1; }
    }

    public static void Main()
    {
        Type hidden = typeof(Kit.Hidden);
        Show(hidden.Name, hidden.FullName, hidden, hidden.BaseType.Name, hidden.IsAbstract, hidden.BaseType.IsAbstract, hidden.IsClass, typeof(int).IsValueType, typeof(string).IsValueType);
        Show(typeof(Kit.IService).IsAssignableFrom(hidden), hidden.IsAssignableFrom(typeof(Kit.Service)), hidden.IsSubclassOf(typeof(Kit.Service)), hidden.IsSubclassOf(hidden));
        Show(hidden.GetCustomAttributes(true).Length, hidden.GetCustomAttributes(false).Length, hidden.GetCustomAttribute<Kit.PlaceAttribute>().path, typeof(Kit.Open).IsDefined(typeof(Kit.PlaceAttribute), true));

        ConstructorInfo[] constructors = hidden.GetConstructors(BindingFlags.Instance | BindingFlags.NonPublic);
        Show(hidden.GetConstructors().Length, constructors.Length, ((Kit.Hidden)constructors[0].Invoke(null)).made, Activator.CreateInstance<Kit.Open>().text);
        Show(Activator.CreateInstance(hidden, true) is Kit.Hidden, new Kit.Open(), 1.GetType().Name, 1f.GetType().Name, "".GetType());
        try { Activator.CreateInstance(hidden); } catch (MissingMethodException) { Show("no public constructor"); }

        var open = new Kit.Open();
        typeof(Kit.Open).GetField("text").SetValue(open, "shut");
        Show(open.text, typeof(Kit.Open).GetField("count", BindingFlags.NonPublic | BindingFlags.Static).GetValue(null));

        var lazy = new Lazy<string>(() => "once");
        Show(lazy.IsValueCreated, lazy.Value, lazy.IsValueCreated);

        Func<int> chain = () => 1;
        chain += () => 2;
        foreach (Func<int> part in chain.GetInvocationList()) Show(part());

        Delegate loose = (Func<int, string, string>)((n, s) => s + n);
        Show(loose.DynamicInvoke(1, "x"), loose is Func<string>, loose is Func<int, string, string>, Tuple.Create(1, "a"), Tuple.Create(1, 2).Equals(Tuple.Create(1, 2)));
        Action<Score> both = score => score.points++;
        both += score => Show(score.points);
        both(new Score());

        var cancellation = new CancellationTokenSource();
        Task waiting = Task.Delay(100000, cancellation.Token);
        cancellation.Token.Register(() => Show("cancelled"));
        Show(waiting.IsCompleted, CancellationToken.None.IsCancellationRequested);
        cancellation.Cancel();
        try { waiting.GetAwaiter().GetResult(); } catch (OperationCanceledException e) { Show(e.Message); }

        var source = new TaskCompletionSource<int>();
        var failing = new TaskCompletionSource<int>();
        Task<int> pending = Doubled(source.Task), failed = Doubled(failing.Task);
        Show(pending.IsCompleted, Doubled(Task.FromResult(4)).Result);
        source.SetResult(21);
        failing.SetException(new InvalidOperationException());
        Show(pending.Result, failed.Result, source.TrySetResult(1));
    }
}
