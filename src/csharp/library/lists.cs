// Arrays, lists, stacks and queues. A list that has taken in an unknown number of items holds an
// unknown value in place of its array, so that all that is asked of it is unknown.
using System.Collections;
using System.Collections.Generic;
using Onwake;

namespace System.Collections
{
    public interface IEnumerable { IEnumerator GetEnumerator(); }
    public interface IEnumerator { object Current { get; } bool MoveNext(); void Reset(); }
}

namespace System
{
    public abstract class Array : IEnumerable
    {
        public extern int Length { get; }
        public int GetLength(int dimension) => Length;
        public object Clone() => Runtime.Clone(this);
        internal extern Array Resized(int length);
        public extern object GetValue(int index);
        IEnumerator IEnumerable.GetEnumerator() { for (int i = 0; i < Length; i++) yield return GetValue(i); }

        public static T[] Empty<T>() => new T[0];
        public static void Resize<T>(ref T[] array, int length)
        {
            array = (T[])((T[])(array ?? new T[0]).Clone()).Resized(length);
        }
        public static void Clear<T>(T[] array, int start, int count)
        {
            for (int i = 0; i < count; i++) array[start + i] = default(T);
        }
        public static void Fill<T>(T[] array, T value) { for (int i = 0; i < array.Length; i++) array[i] = value; }
        public static void Copy<T>(T[] from, T[] to, int count) { Copy(from, 0, to, 0, count); }
        public static void Copy<T>(T[] from, int start, T[] to, int at, int count)
        {
            if (from == to) from = (T[])from.Clone();
            for (int i = 0; i < count; i++) to[at + i] = from[start + i];
        }
        public static void Reverse<T>(T[] array)
        {
            for (int i = 0, j = array.Length - 1; i < j; i++, j--)
            {
                T first = array[i];
                array[i] = array[j];
                array[j] = first;
            }
        }
        public static int IndexOf<T>(T[] array, T item)
        {
            int absent = Runtime.IsVague(array) ? (int)Runtime.Unknown : -1;
            for (int i = 0, length = Runtime.IsVague(array) ? 0 : array.Length; i < length; i++)
            {
                bool same = EqualityComparer<T>.Same(array[i], item);
                if (Runtime.IsVague(same)) absent = (int)Runtime.Unknown;
                else if (same) return i;
            }
            return absent;
        }
        public static int FindIndex<T>(T[] array, Predicate<T> match)
        {
            if (Runtime.IsVague(array)) return (int)Runtime.Unknown;
            int absent = -1;
            for (int i = 0; i < array.Length; i++)
            {
                bool found = match(array[i]);
                if (Runtime.IsVague(found)) absent = (int)Runtime.Unknown;
                else if (found) return i;
            }
            return absent;
        }
        public static T Find<T>(T[] array, Predicate<T> match)
        {
            int index = FindIndex(array, match);
            return Runtime.Surely(index < 0) ? default(T) : array[index];
        }
        public static T[] FindAll<T>(T[] array, Predicate<T> match) => new List<T>(array).FindAll(match).ToArray();
        public static bool Exists<T>(T[] array, Predicate<T> match) => FindIndex(array, match) >= 0;
        public static bool TrueForAll<T>(T[] array, Predicate<T> match) => !Exists(array, item => !match(item));
        public static void ForEach<T>(T[] array, Action<T> action) { foreach (T item in array) action(item); }
        public static R[] ConvertAll<T, R>(T[] array, Converter<T, R> convert)
        {
            var results = new R[array.Length];
            for (int i = 0; Runtime.Surely(i < array.Length); i++) results[i] = convert(array[i]);
            return results;
        }
        public static void Sort<T>(T[] array) { Sort(array, Comparer<T>.Default); }
        public static void Sort<T>(T[] array, IComparer<T> comparer) { Sort(array, (Comparison<T>)comparer.Compare); }
        // A merge sort, which is stable, as OrderBy needs.
        public static void Sort<T>(T[] array, Comparison<T> compare)
        {
            int count = Runtime.IsVague(array) ? 0 : array.Length;
            for (int run = 1; run < count; run *= 2)
            {
                var from = (T[])array.Clone();
                for (int start = 0; start < count; start += 2 * run)
                {
                    int middle = Math.Min(start + run, count), end = Math.Min(middle + run, count);
                    for (int i = start, left = start, right = middle; i < end; i++)
                        array[i] = left == middle || right < end && compare(from[left], from[right]) > 0
                            ? from[right++] : from[left++];
                }
            }
        }
    }
}

namespace Onwake
{
    using System;

    public abstract class ArrayOf<T> : Array, IList<T>, IReadOnlyList<T>
    {
        T[] Items => (T[])(object)this;
        public T[] Slice(int start, int length) => new List<T>(Items).GetRange(start, length).items;
        public void CopyTo(T[] to, int at) { Copy(Items, 0, to, at, Length); }
        public IEnumerator<T> GetEnumerator() { foreach (T item in Items) yield return item; }
        T IList<T>.this[int index] { get => Items[index]; set => Items[index] = value; }
        T IReadOnlyList<T>.this[int index] => Items[index];
        int ICollection<T>.Count => Length;
        int IReadOnlyCollection<T>.Count => Length;
        int IList<T>.IndexOf(T item) => IndexOf(Items, item);
        bool ICollection<T>.Contains(T item) => IndexOf(Items, item) >= 0;
    }

    public sealed class Grid<T> : Sequence<T>
    {
        readonly T[] cells;
        readonly int[] lengths;
        public Grid(int a, int b) { cells = new T[a * b]; lengths = new[] { a, b }; }
        public Grid(int a, int b, int c) { cells = new T[a * b * c]; lengths = new[] { a, b, c }; }
        public int Length => cells.Length;
        public int Rank => lengths.Length;
        public int GetLength(int dimension) => lengths[dimension];
        public int GetUpperBound(int dimension) => lengths[dimension] - 1;
        int At(int outer, int index, int dimension) =>
            Runtime.Surely(outer < 0 | index < 0 | index >= lengths[dimension])
                ? -1 : outer * lengths[dimension] + index;
        public T this[int i, int j] { get => cells[At(i, j, 1)]; set => cells[At(i, j, 1)] = value; }
        public T this[int i, int j, int k]
        {
            get => cells[At(At(i, j, 1), k, 2)];
            set => cells[At(At(i, j, 1), k, 2)] = value;
        }
        public override IEnumerator<T> GetEnumerator() { foreach (T cell in cells) yield return cell; }
    }

    // Each works on a List<T>, and changes its version.
    static class Lists
    {
        internal static extern void Append(object list, object item);
        internal static extern void Splice(object list, int at, int removed, int added);
        internal static Exception Modified() =>
            new InvalidOperationException("Collection was modified; enumeration operation may not execute.");
        internal static Exception BadIndex() =>
            new ArgumentOutOfRangeException("index",
                "Index was out of range. Must be non-negative and less than the size of the collection.");
    }

    sealed class ListEnumerator<T> : IEnumerator<T>
    {
        readonly List<T> list;
        readonly int version;
        int next;
        T current;
        internal ListEnumerator(List<T> list) { this.list = list; version = list.version; }
        public T Current => current;
        object IEnumerator.Current => current;
        public bool MoveNext()
        {
            if (version != list.version) throw Lists.Modified();
            if (!(next < list.items.Length)) return false;
            current = list.items[next++];
            return true;
        }
        public void Reset() { next = 0; }
        public void Dispose() { }
    }
}

namespace System.Collections.Generic
{
    public interface IEnumerable<out T> : IEnumerable { new IEnumerator<T> GetEnumerator(); }
    public interface IEnumerator<out T> : IEnumerator, IDisposable { new T Current { get; } }
    public interface IReadOnlyCollection<out T> : IEnumerable<T> { int Count { get; } }
    public interface IReadOnlyList<out T> : IReadOnlyCollection<T> { T this[int index] { get; } }
    public interface ICollection<T> : IEnumerable<T>
    {
        int Count { get; }
        void Add(T item);
        bool Remove(T item);
        bool Contains(T item);
        void Clear();
    }
    public interface IList<T> : ICollection<T>
    {
        T this[int index] { get; set; }
        int IndexOf(T item);
        void Insert(int index, T item);
        void RemoveAt(int index);
    }
    public interface IComparer<in T> { int Compare(T x, T y); }

    public abstract class Comparer<T> : IComparer<T>
    {
        public abstract int Compare(T x, T y);
        public static Comparer<T> Default => Create(Natural);
        public static Comparer<T> Create(Comparison<T> compare) => new FunctionComparer<T> { compare = compare };
        static int Natural(T x, T y)
        {
            int order = Runtime.Compare(x, y);
            if (!Runtime.IsVague(order)) return order;
            if (Runtime.Surely(x is IComparable<T>)) return ((IComparable<T>)x).CompareTo(y);
            return Runtime.Surely(x is IComparable) ? ((IComparable)x).CompareTo(y) : order;
        }
    }
    sealed class FunctionComparer<T> : Comparer<T>
    {
        internal Comparison<T> compare;
        public override int Compare(T x, T y) => compare(x, y);
    }

    [Serializable]
    public class List<T> : Sequence<T>, IList<T>, IReadOnlyList<T>
    {
        // Natives know these two by their slots. The array is exactly as long as the list.
        [UnityEngine.SerializeField] internal T[] items = new T[0];
        internal int version;

        public List() { }
        public List(int capacity) { }
        public List(IEnumerable<T> source) { AddRange(source); }
        public int Count => items.Length;
        public int Capacity { get => items.Length; set { } }
        public T this[int index]
        {
            get { try { return items[index]; } catch (IndexOutOfRangeException) { throw Lists.BadIndex(); } }
            set { try { items[index] = value; } catch (IndexOutOfRangeException) { throw Lists.BadIndex(); } }
        }
        public override IEnumerator<T> GetEnumerator() => new ListEnumerator<T>(this);

        void Splice(int at, int removed, int added)
        {
            if (Runtime.Surely(at < 0 | removed < 0 | removed > Count - at)) throw Lists.BadIndex();
            if (Runtime.IsVague(at + removed + added)) items = (T[])Runtime.Unknown;
            else Lists.Splice(this, at, removed, added);
        }
        public void Add(T item) { Lists.Append(this, item); }
        public void AddRange(IEnumerable<T> source)
        {
            if (Runtime.IsVague(source)) items = (T[])Runtime.Unknown;
            else if (source == null) throw new ArgumentNullException("collection");
            else if (source == this) AddRange(ToArray());
            else foreach (T item in source) Add(item);
        }
        public void Insert(int index, T item) { Splice(index, 0, 1); items[index] = item; }
        public void InsertRange(int index, IEnumerable<T> source)
        {
            var added = new List<T>(source);
            Splice(index, 0, added.Count);
            added.CopyTo(items, index);
        }
        public void RemoveAt(int index) { Splice(index, 1, 0); }
        public void RemoveRange(int index, int count) { Splice(index, count, 0); }
        public bool Remove(T item)
        {
            int index = IndexOf(item);
            if (!Runtime.Surely(index < 0)) RemoveAt(index);
            return index >= 0;
        }
        public int RemoveAll(Predicate<T> match)
        {
            int before = Count;
            T[] kept = FindAll(item => !match(item)).items;
            if (!Runtime.Surely(kept.Length == before)) { Clear(); items = kept; }
            return before - Count;
        }
        public void Clear() { if (Runtime.IsVague(items)) items = new T[0]; else Splice(0, Count, 0); }
        public void TrimExcess() { }
        public void Reverse() { Array.Reverse(items); }
        public void Sort() { Array.Sort(items); }
        public void Sort(Comparison<T> compare) { Array.Sort(items, compare); }
        public void Sort(IComparer<T> comparer) { Array.Sort(items, comparer); }

        public int IndexOf(T item) => Array.IndexOf(items, item);
        public bool Contains(T item) => IndexOf(item) >= 0;
        public int FindIndex(Predicate<T> match) => Array.FindIndex(items, match);
        public T Find(Predicate<T> match) => Array.Find(items, match);
        List<T> Backwards() => new List<T>(Linq.Enumerable.Reverse(this));
        int FromEnd(int index) => Runtime.Surely(index < 0) ? -1 : Count - 1 - index;
        public int LastIndexOf(T item) => FromEnd(Backwards().IndexOf(item));
        public int FindLastIndex(Predicate<T> match) => FromEnd(Backwards().FindIndex(match));
        public T FindLast(Predicate<T> match) => Backwards().Find(match);
        public bool Exists(Predicate<T> match) => Array.Exists(items, match);
        public bool TrueForAll(Predicate<T> match) => Array.TrueForAll(items, match);
        public List<T> FindAll(Predicate<T> match) => new List<T>(Linq.Enumerable.Where(this, item => match(item)));
        public List<R> ConvertAll<R>(Converter<T, R> convert) =>
            new List<R> { items = Array.ConvertAll(items, convert) };
        public List<T> GetRange(int index, int count)
        {
            var range = new List<T>(this);
            range.RemoveRange(0, index);
            range.RemoveRange(count, range.Count - count);
            return range;
        }
        public void ForEach(Action<T> action) { foreach (T item in this) action(item); }
        public void CopyTo(T[] to, int at = 0) { Array.Copy(items, 0, to, at, Count); }
        public T[] ToArray() => (T[])Runtime.Clone(items);
        public IReadOnlyList<T> AsReadOnly() => this;
    }

    public class Stack<T> : Sequence<T>, IReadOnlyCollection<T>
    {
        readonly List<T> list = new List<T>();
        public Stack(int capacity = 0) { }
        public Stack(IEnumerable<T> source) { list.AddRange(source); }
        public int Count => list.Count;
        public void Push(T item) { list.Add(item); }
        public T Peek() => Runtime.Surely(Count > 0) ? list[Count - 1] : Runtime.OrThrow<T>(list, "Stack empty.");
        public T Pop() { T top = Peek(); list.RemoveAt(Count - 1); return top; }
        public bool TryPeek(out T item) { item = Runtime.Surely(Count == 0) ? default(T) : Peek(); return Count > 0; }
        public bool TryPop(out T item) { if (!TryPeek(out item)) return false; Pop(); return true; }
        public bool Contains(T item) => list.Contains(item);
        public void Clear() { list.Clear(); }
        public T[] ToArray() { T[] array = list.ToArray(); Array.Reverse(array); return array; }
        public override IEnumerator<T> GetEnumerator() => ToArray().GetEnumerator();
    }

    public class Queue<T> : Sequence<T>, IReadOnlyCollection<T>
    {
        readonly List<T> list = new List<T>();
        int head;
        public Queue(int capacity = 0) { }
        public Queue(IEnumerable<T> source) { list.AddRange(source); }
        public int Count => list.Count - head;
        public void Enqueue(T item) { list.Add(item); }
        public T Peek() => Runtime.Surely(Count > 0) ? list[head] : Runtime.OrThrow<T>(list, "Queue empty.");
        public T Dequeue()
        {
            T first = Peek();
            list[head++] = default(T);
            if (!Runtime.Surely(Count > 16 & Count > head)) Compact();
            return first;
        }
        List<T> Compact() { if (head > 0) list.RemoveRange(0, head); head = 0; return list; }
        public bool TryPeek(out T item) { item = Runtime.Surely(Count == 0) ? default(T) : Peek(); return Count > 0; }
        public bool TryDequeue(out T item) { if (!TryPeek(out item)) return false; Dequeue(); return true; }
        public bool Contains(T item) => Compact().Contains(item);
        public void Clear() { Compact().Clear(); }
        public T[] ToArray() => Compact().ToArray();
        public override IEnumerator<T> GetEnumerator() => Compact().GetEnumerator();
    }
}
