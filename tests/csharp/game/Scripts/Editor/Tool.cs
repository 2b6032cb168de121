using UnityEngine;

// A player's build leaves this folder out.
static class Tool
{
    [RuntimeInitializeOnLoadMethod]
    static void Run() => Order.Seen += "editor ";
}
