using System;
using System.Collections.Generic;
using System.Text;

public static class Program
{
    static void Show(params object[] values) { Console.WriteLine(string.Join("|", values)); }

    static void Try(Action action)
    {
        try { action(); }
        catch (Exception e) { Console.WriteLine(e.GetType().Name); }
    }

    public static void Main()
    {
        string text = "  Level_12, boss;fight ";
        Show(text.Length, text.Trim(), text.TrimStart(), text.TrimEnd(' ', 't'), text.ToUpper(), text.ToLower());
        Show(text.IndexOf("ss"), text.IndexOf('e', 4), text.LastIndexOf('e'), text.IndexOf("none"), text.IndexOf("BOSS", StringComparison.OrdinalIgnoreCase));
        Show(text.Substring(2, 5), text.Substring(20), text.Remove(7), text.Remove(0, 8), text.Insert(2, ">"), text.Replace("s", "zz"), text.Replace('e', 'E'));
        Show(text.Contains("12"), text.StartsWith("  L"), text.EndsWith("fight"), text.EndsWith("t "), "a".EndsWith("ba"), "a".EndsWith(""), "".StartsWith(""));
        Show("a,b,,c,".Split(','));
        Show(text.Split(new[] { ',', ';', ' ' }, StringSplitOptions.RemoveEmptyEntries));
        Show("one::two:three".Split(new[] { "::" }, StringSplitOptions.None));
        Show("".Split('/').Length, "a b".Split().Length);
        Show(string.IsNullOrEmpty(null), string.IsNullOrEmpty(" "), string.IsNullOrWhiteSpace(" \t"), string.Empty == "");
        Show("7".PadLeft(3, '0'), "ab".PadRight(4) + ".", "long".PadLeft(2), new string('-', 5), new string(new[] { 'o', 'k' }));
        Show("a".CompareTo("B"), "a".CompareTo("A"), "ab".CompareTo("a"), string.Compare("a", "A", true), Math.Sign(string.CompareOrdinal("a", "B")));
        Show("Menu".Equals("menu", StringComparison.OrdinalIgnoreCase), string.Equals("a", "a"), "a".Equals(null));
        Show(string.Join(", ", new List<int> { 1, 2 }), string.Join("-", new[] { 3, 4 }), string.Join("+", "x", null, "y"), string.Concat("a", 1, 'c'));
        Show(string.Format("{0} {1,5}|{0,-4}|{2:F1} {{x}} {3}", "a", 12, 2.25, null));

        string wide = "[框架]/é😀z";
        Show(wide.Length, wide.IndexOf('/'), wide.IndexOf("z"), (int)wide[1], (int)wide[6], (int)wide[7], wide.Substring(1, 2) == "框架", wide[5].ToString() == "é");
        int letters = 0;
        foreach (char c in "a1 B_") if (char.IsLetterOrDigit(c)) letters++;
        Show(letters, char.ToUpper('q'), char.IsWhiteSpace('\n'), "abc".ToCharArray().Length);

        var builder = new StringBuilder("x");
        builder.Append(1).Append('-', 3).AppendFormat("{0:00}", 7).Insert(0, "[").Replace("-", "=");
        builder.Length -= 1;
        Show(builder, builder.Length, builder[1], builder.Clear().Length);

        Try(() => text.Substring(99));
        Try(() => Show(text[-1]));
        Try(() => Show(((string)null).Length));
        Try(() => ((string)null).Trim());
        Try(() => string.Format("{1}", 0));
    }
}
