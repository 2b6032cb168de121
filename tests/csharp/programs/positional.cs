using System;

public static class Program
{
    class Box
    {
        public int width, height;
        public void Deconstruct(out int w, out int h) { w = width; h = height; }
    }

    static string Describe(object shape)
    {
        switch (shape)
        {
            case Box(1, var h): return "thin " + h;
            case Box(2, 2): return "square";
            case Box(var w, _) when w > 5: return "wide";
            case Box(_, > 8) box: return "tall " + box.width;
            case nameof(Box): return "name";
            case nameof(Box.width): return "field";
            default: return "other";
        }
    }

    public static void Main()
    {
        foreach (var (w, h) in new[] { (1, 4), (2, 2), (7, 0), (3, 9), (3, 3) })
        {
            object shape = new Box { width = w, height = h };
            string named = shape switch { Box(2, 2) => "square", Box(1, var tall) => "thin " + tall, _ => "-" };
            Console.WriteLine($"{Describe(shape)}, {named}, {shape is Box(3, 3)}, {shape is Box(3, var y) && y > 5}");
        }
        Console.WriteLine(Describe("text") + Describe("Box") + Describe("width") + ("Main" is nameof(Main)));
    }
}
