using System;

public static class Program
{
    static void Try(string name, Func<object> compute)
    {
        try { Console.WriteLine(name + " " + compute()); }
        catch (OverflowException e) { Console.WriteLine(name + ": " + e.GetType().Name); }
    }

    static int Wrap(int x) => x + 1;

    public static void Main()
    {
        int big = int.MaxValue, least = int.MinValue, minus = -1;
        long huge = long.MaxValue;
        uint zero = 0;
        ulong all = ulong.MaxValue;
        double real = 2147483647.9;
        Try("add", () => checked(big + 1));
        Try("fits", () => checked(big - 1 + 1));
        Try("subtract", () => checked(zero - 1));
        Try("multiply", () => checked(big * big));
        Try("negate", () => checked(-least));
        Try("long", () => checked(huge + 1));
        Try("long fits", () => checked(huge - 3));
        Try("ulong", () => checked(all * 2));
        Try("ulong fits", () => checked(all - 1));
        Try("narrow", () => checked((byte)big));
        Try("sign", () => checked((ulong)minus));
        Try("real fits", () => checked((int)real));
        Try("real", () => checked((int)(real + 1)));
        Try("outside", () => checked(big - 1) + 2);
        Try("callee", () => checked(Wrap(big)));
        Try("block", () => { int x = big; checked { x++; } return x; });
        Try("compound", () => { byte x = 250; checked { x += 10; } return x; });
        Try("unchecked", () => { checked { return unchecked(big + 1); } });
        Try("after", () => { checked { } return big + 1; });
        Try("array", () => new int[minus]);

        var grid = new[,] { { 1, 2.5 }, { 3, 4 } };
        Console.WriteLine(grid[0, 0] / 2 + " " + grid[0, 1] + " " + grid.GetLength(1));
    }
}
