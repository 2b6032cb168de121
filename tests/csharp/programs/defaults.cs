using System;

public static class Program
{
    class Unit<T>
    {
        public virtual string Hit(int amount = 1, T by = default) => $"unit {amount} {by}";
        public virtual string Heal<U>(U item, int amount = 1) => $"unit {item} {amount}";
    }

    class Knight : Unit<int>
    {
        public override string Hit(int amount = 2, int by = 7) => $"knight {amount} {by}";
        public override string Heal<U>(U item, int amount = 3) => $"knight {item} {amount}";
        public string Plain() => base.Hit();
    }

    class Paladin : Knight { }

    public static void Main()
    {
        var paladin = new Paladin();
        Unit<int> unit = paladin;
        Console.WriteLine(paladin.Hit() + ", " + unit.Hit() + ", " + paladin.Plain());
        Console.WriteLine(paladin.Heal("herb") + ", " + unit.Heal("herb"));
    }
}
