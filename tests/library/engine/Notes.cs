using System.Collections.Generic;
using UnityEngine;

// What the code under test has to say, for a script to compare.
public static class Notes
{
    static readonly List<string> notes = new List<string>();

    public static void Add(params object[] values) { notes.Add(string.Join(" ", values)); }

    public static string Take()
    {
        string all = string.Join("; ", notes);
        notes.Clear();
        return all;
    }
}

public interface IPing { void Ping(); }

public class Part : MonoBehaviour, IPing
{
    public List<int> marks = new List<int>();
    public void Ping() { Notes.Add("ping", name); }
    void Hurt(int amount) { Notes.Add(name, amount); }
}

// Names that the library uses for itself are free for a project.
public class Job { }
public class Runtime { }
public class Lists { }
