// Overload resolution, type inference, and the ways of passing arguments.
using System;
using System.Collections.Generic;

class Animal { public string Meet(Animal other) => "animal meets animal"; public string Feed(int grams) => "base int"; }
class Cat : Animal { public string Meet(Cat other) => "cat meets cat"; public string Feed(double grams) => "derived double"; }

static class Extensions
{
    public static string Kind<T>(this T value) => "any " + typeof(T).Name;
    public static string Kind(this Animal value) => value == null ? "no animal" : "animal";
    public static string Kind<T>(this List<T> values) => "list of " + typeof(T).Name;
    public static R Then<T, R>(this T value, Func<T, R> step) => step(value);
    public static void Double(ref this int value) { value *= 2; }
}

class Program
{
    static string Of(int x) => "int";
    static string Of(long x) => "long";
    static string Of(uint x) => "uint";
    static string Of(float x) => "float";
    static string Of(double x) => "double";
    static string Of(object x) => "object";
    static string Of(string x) => "string";
    static string Many(int a) => "one";
    static string Many(int a, int b = 2) => "two";
    static string Many(params int[] all) => "params " + all.Length;
    static string Boxes(params object[] all) => all == null ? "null" : "boxes " + all.Length;
    static string Run(Action work) => "action";
    static string Run(Func<int> work) => "int " + work();
    static string Run(Func<double> work) => "double " + work();
    static string Named(int first = 1, string second = "b", bool third = default) => $"{first} {second} {third}";
    static T Widest<T>(T a, T b) => b;
    static T OrZero<T>(T value = default(T)) => value;
    static int Noisy(int value) { Console.WriteLine(value); return value; }
    static int Square(int value) => value * value;
    static void Split(int value, out int tens, out int ones) { tens = value / 10; ones = value % 10; }
    static string Caller([System.Runtime.CompilerServices.CallerMemberName] string name = "") => name;
    static string Title => Caller();
    static long Peek(in long value) => value + 1;

    static void Main()
    {
        byte small = 1;
        Console.WriteLine($"{Of(small)} {Of('c')} {Of(1u)} {Of(1ul)} {Of(3000000000)} {Of(1f)} {Of(true)} {Of(null)}");
        Console.WriteLine($"{Many(1)}, {Many(1, 2)}, {Many(1, 2, 3)}, {Many()}, {Many(new[] { 1 })}");
        Console.WriteLine($"{Boxes(null)}, {Boxes("a", 1)}, {Boxes(new[] { "a", "b", "c" })}, {Boxes(new[] { 1, 2 })}");
        Console.WriteLine($"{Run(() => { })}, {Run(() => 1)}, {Run(() => 1.5)}, {Run(() => Square(3))}");
        Console.WriteLine(Named(third: Noisy(1) > 0, first: Noisy(2)));
        Console.WriteLine(Widest(1, 2.5) + " " + Widest<Animal>(new Cat(), null).Kind() + " " + OrZero<int>());

        var cat = new Cat();
        Animal animal = cat;
        Console.WriteLine($"{cat.Meet(cat)}, {cat.Meet(animal)}, {animal.Meet(cat)}, {cat.Feed(1)}");
        Console.WriteLine($"{cat.Kind()}, {animal.Kind()}, {new List<int>().Kind()}, {2.Kind()}");
        Console.WriteLine(3.Then(Square).Then(x => x / 2.0).Then(x => "<" + x + ">").Then(x => x.Length));

        Split(42, out var tens, out _);
        Split(ones: out int ones, value: 17, tens: out tens);
        ones.Double();
        Console.WriteLine($"{tens} {ones} {Peek(ones)} {Caller()} {Title}");
        Func<string> bound = animal.Kind;
        Console.WriteLine(bound());
    }
}
