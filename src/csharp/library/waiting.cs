// Coroutines and async methods, as tasks of the world.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Threading.Tasks;
using Onwake;
using UnityEngine;

namespace Onwake
{
    // These follow TaskKind and WaitKind in world/state.h.
    enum TaskKind { Coroutine, Invoke, Free }
    enum Wait { Frame, Seconds, RealSeconds, FixedUpdate, EndOfFrame, Signal }

    abstract class Job
    {
        internal string name;
        internal abstract void Step();
        static void Run(Job job) { job.Step(); }

        internal bool Start(MonoBehaviour owner) => StartNow(owner, Run);
        internal void Schedule(TaskKind kind, MonoBehaviour owner, Wait wait, float seconds)
        {
            StartLater(kind, owner, Run, wait, seconds);
        }
        extern bool StartNow(MonoBehaviour owner, Action<Job> step);
        extern void StartLater(TaskKind kind, MonoBehaviour owner, Action<Job> step, Wait wait, float seconds);
        // From a step. The wait begins where `yielded` was yielded.
        internal static extern void Continue(Wait wait, float seconds, object yielded);
        internal extern void Signal();
        internal extern void Stop(TaskKind kind, MonoBehaviour owner);
        static extern object Collect(TaskKind kind, MonoBehaviour owner, object into);
        internal static Job[] Of(TaskKind kind, MonoBehaviour owner) => (Job[])Collect(kind, owner, new Job[0]);
    }

    sealed class Invocation : Job
    {
        internal MonoBehaviour owner;
        internal float period;
        internal override void Step()
        {
            if (Runtime.Surely(period <= 0)) Stop(TaskKind.Invoke, owner);
            else Continue(Wait.Seconds, period, null);
            owner.CallNamed(name, false, null);
        }
    }

    sealed class Routine : Job
    {
        internal IEnumerator root;
        internal readonly Stack<IEnumerator> running = new Stack<IEnumerator>();
        internal Routine waiter;
        AsyncOperation awaited;

        internal override void Step()
        {
            if (awaited != null && !awaited.isDone) { Continue(Wait.Frame, 0, null); return; }
            awaited = null;
            // Unity's versions differ on whether a nested enumerator that ends at once takes a
            // frame. Here it does not, unless that would never end.
            for (int nested = 0; running.Count > 0;)
            {
                IEnumerator top = running.Peek();
                if (!top.MoveNext()) { running.Pop(); continue; }
                object yielded = top.Current;
                if (!Runtime.Surely(yielded is IEnumerator)) { WaitFor(yielded); return; }
                running.Push((IEnumerator)yielded);
                if (++nested == 10000) { WaitFor(null); return; }
            }
            root = null;
            waiter?.Signal();
        }

        void WaitFor(object yielded)
        {
            if (Runtime.IsVague(yielded is Coroutine)) Continue(Wait.RealSeconds, (float)Runtime.Unknown, yielded);
            else if (yielded is WaitForSeconds scaled) Continue(Wait.Seconds, scaled.seconds, yielded);
            else if (yielded is WaitForSecondsRealtime real) Continue(Wait.RealSeconds, real.waitTime, yielded);
            else if (yielded is WaitForFixedUpdate) Continue(Wait.FixedUpdate, 0, yielded);
            else if (yielded is WaitForEndOfFrame) Continue(Wait.EndOfFrame, 0, yielded);
            else if (yielded is Coroutine other && other.routine.root != null)
            {
                other.routine.waiter = this;
                Continue(Wait.Signal, 0, yielded);
            }
            else
            {
                awaited = yielded as AsyncOperation;
                Continue(Wait.Frame, 0, yielded);
            }
        }
    }

    sealed class Later : Job
    {
        internal Action action;
        internal override void Step() { action(); }
        internal static void Do(float seconds, Action action)
        {
            new Later { action = action }.Schedule(TaskKind.Free, null, Wait.RealSeconds, seconds);
        }
    }

    public static class Async
    {
        public static Task<T> Run<T>(object frame) { var task = new Task<T>(); Advance(frame, task); return task; }
        public static void RunVoid(object frame) { Advance(frame, null); }

        static void Advance(object frame, Task task)
        {
            try
            {
                while (Runtime.Resume(frame))
                {
                    object awaited = Runtime.Yielded(frame);
                    if (Runtime.Surely(awaited is AsyncOperation)) ((AsyncOperation)awaited).completed += operation =>
                        Advance(frame, task);
                    else if (!Runtime.Surely(awaited is Task))
                        Later.Do((float)Runtime.Unknown, () => Advance(frame, task));
                    else if (((Task)awaited).IsCompleted) continue;
                    else ((Task)awaited).Then(() => Advance(frame, task));
                    return;
                }
            }
            catch (Exception exception)
            {
                if (task == null) Runtime.Report(exception);
                else task.Finish(null, exception);
                return;
            }
            task?.Finish(Runtime.Yielded(frame), null);
        }
    }
}

namespace UnityEngine
{
    public class YieldInstruction { }
    public sealed class Coroutine : YieldInstruction { internal Routine routine; }
    public sealed class WaitForFixedUpdate : YieldInstruction { }
    public sealed class WaitForEndOfFrame : YieldInstruction { }
    public sealed class WaitForSeconds : YieldInstruction
    {
        internal float seconds;
        public WaitForSeconds(float seconds) { this.seconds = seconds; }
    }
    public sealed class WaitForSecondsRealtime : YieldInstruction
    {
        public float waitTime { get; set; }
        public WaitForSecondsRealtime(float time) { waitTime = time; }
    }

    public abstract class CustomYieldInstruction : IEnumerator
    {
        int guesses;
        public abstract bool keepWaiting { get; }
        public object Current => null;
        public virtual void Reset() { }
        // A wait on an unknown value takes one frame at least and, as any such loop, two at most.
        public bool MoveNext()
        {
            bool waiting = keepWaiting;
            if (Runtime.IsVague(waiting)) waiting = guesses == 0 || guesses < 2 && waiting;
            if (!waiting)
            {
                guesses = 0;
                return false;
            }
            guesses = Math.Min(guesses + 1, 2);
            return true;
        }
    }
    public sealed class WaitWhile : CustomYieldInstruction
    {
        readonly Func<bool> predicate;
        public WaitWhile(Func<bool> predicate) { this.predicate = predicate; }
        public override bool keepWaiting => predicate();
    }
    public sealed class WaitUntil : CustomYieldInstruction
    {
        readonly Func<bool> predicate;
        public WaitUntil(Func<bool> predicate) { this.predicate = predicate; }
        public override bool keepWaiting => !predicate();
    }
}

namespace System.Threading
{
    public class CancellationTokenSource : IDisposable
    {
        internal readonly Task cancelled = new Task();
        public bool IsCancellationRequested => cancelled.IsCompleted;
        public CancellationToken Token => new CancellationToken { source = this };
        public void Cancel() { cancelled.Finish(null, null); }
        public void CancelAfter(int millisecondsDelay) { Later.Do(millisecondsDelay / 1000f, Cancel); }
        public void Dispose() { }
    }

    public struct CancellationToken
    {
        internal CancellationTokenSource source;
        // Its destruction cancels the token, but calls nothing that was registered.
        internal MonoBehaviour owner;
        public static CancellationToken None => default(CancellationToken);
        public bool IsCancellationRequested =>
            source?.IsCancellationRequested ?? (object)owner != null && owner == null;
        public void ThrowIfCancellationRequested()
        {
            if (IsCancellationRequested) throw new OperationCanceledException();
        }
        public IDisposable Register(Action callback)
        {
            source?.cancelled.Then(callback);
            return (IDisposable)Runtime.Unknown;
        }
    }
}

namespace System.Threading.Tasks
{
    public class TaskCanceledException : OperationCanceledException
    {
        public TaskCanceledException(string message = "A task was canceled.") : base(message) { }
    }

    public class Task
    {
        List<Action> continuations = new List<Action>();
        internal object result;
        Exception failure;

        public bool IsCompleted => continuations == null;
        public bool IsFaulted => failure != null;
        public bool IsCompletedSuccessfully => IsCompleted && !IsFaulted;
        public Task GetAwaiter() => this;
        public Task ConfigureAwait(bool continueOnCapturedContext) => this;
        public void GetResult() { if (failure != null) throw failure; }

        internal void Then(Action action) { if (IsCompleted) action(); else continuations.Add(action); }
        internal bool Finish(object result, Exception failure)
        {
            List<Action> waiting = continuations;
            if (waiting == null) return false;
            this.result = result;
            this.failure = failure;
            continuations = null;
            foreach (Action action in waiting) action();
            return true;
        }

        public static Task CompletedTask => FromResult<object>(null);
        public static Task<T> FromResult<T>(T result)
        {
            var task = new Task<T>();
            task.Finish(result, null);
            return task;
        }
        public static Task FromException(Exception exception)
        {
            var task = new Task();
            task.Finish(null, exception);
            return task;
        }
        public static Task Yield() => Delay(0);
        public static Task Delay(int milliseconds, CancellationToken cancellationToken = default(CancellationToken))
        {
            var task = new Task();
            Action finish = () =>
                task.Finish(null, cancellationToken.IsCancellationRequested ? new TaskCanceledException() : null);
            cancellationToken.Register(finish);
            if (!Runtime.Surely(milliseconds < 0) && !task.IsCompleted) Later.Do(milliseconds / 1000f, finish);
            return task;
        }
        public static Task Delay(TimeSpan delay, CancellationToken cancellationToken = default(CancellationToken)) =>
            Delay((int)delay.TotalMilliseconds, cancellationToken);
        public static Task<Task> WhenAny(params Task[] tasks)
        {
            var any = new Task<Task>();
            foreach (Task task in tasks)
            {
                Action done = () => any.Finish(task, null);
                if (Runtime.IsVague(task)) Later.Do((float)Runtime.Unknown, done);
                else task.Then(done);
            }
            return any;
        }
        public static Task WhenAll(params Task[] tasks) => WhenAll(new List<Task>(tasks));
        public static Task<T[]> WhenAll<T>(params Task<T>[] tasks) => WhenAll<T>(new List<Task<T>>(tasks));
        public static async Task<T[]> WhenAll<T>(IEnumerable<Task<T>> tasks)
        {
            var all = new List<Task<T>>(tasks);
            await WhenAll((IEnumerable<Task>)all);
            return Array.ConvertAll(all.items, task => (T)task.result);
        }
        public static Task WhenAll(IEnumerable<Task> tasks)
        {
            if (Runtime.IsVague(tasks)) return (Task)Runtime.Unknown;
            var all = new Task();
            int left = 1;
            Exception first = null;
            Action done = () => { if (--left == 0) all.Finish(null, first); };
            foreach (Task task in tasks)
            {
                left++;
                if (Runtime.IsVague(task)) Later.Do((float)Runtime.Unknown, done);
                else task.Then(() => { first = first ?? task.failure; done(); });
            }
            done();
            return all;
        }
    }

    public class Task<T> : Task
    {
        public new Task<T> GetAwaiter() => this;
        public new Task<T> ConfigureAwait(bool continueOnCapturedContext) => this;
        public new T GetResult() { base.GetResult(); return (T)(IsCompleted ? result : Runtime.Unknown); }
        public T Result => GetResult();
    }

    // There is one thread, so the turns come in order.
    public static class Parallel
    {
        public static void For(int fromInclusive, int toExclusive, Action<int> body)
        {
            for (int i = fromInclusive; i < toExclusive; i++) body(i);
        }
        public static void ForEach<T>(IEnumerable<T> source, Action<T> body) { foreach (T item in source) body(item); }
    }

    public class TaskCompletionSource<T>
    {
        public Task<T> Task { get; } = new Task<T>();
        public bool TrySetResult(T result) => Task.Finish(result, null);
        public bool TrySetException(Exception exception) => Task.Finish(null, exception);
        public bool TrySetCanceled() => TrySetException(new TaskCanceledException());
        public void SetResult(T result) { TrySetResult(result); }
        public void SetException(Exception exception) { TrySetException(exception); }
        public void SetCanceled() { TrySetCanceled(); }
    }
}
