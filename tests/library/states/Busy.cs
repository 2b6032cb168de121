using System;
using System.Collections;
using System.Collections.Generic;
using System.Threading.Tasks;
using UnityEngine;

// Uses all that holds ids, versions or clocks inside the library, and cleans up after itself.
public class Busy : MonoBehaviour
{
    static readonly List<Busy> all = new List<Busy>();
    static readonly Dictionary<GameObject, string> labels = new Dictionary<GameObject, string>();
    static event Action Ticked;
    public static int leaked;
    float born;

    void OnEnable()
    {
        born = Time.time;
        all.Add(this);
        labels[gameObject] = "busy " + all.Count;
        Ticked += Tick;
        InvokeRepeating(nameof(Tick), 5, 5);
        Tween.OnComplete(() => leaked++);
    }

    void OnDisable()
    {
        all.Remove(this);
        labels.Remove(gameObject);
        Ticked -= Tick;
    }

    void Tick() { }

    async void Awake() { await Task.Yield(); }

    IEnumerator Start()
    {
        int frame = Time.frameCount * 2; // dead by the first yield
        Debug.Log(frame);
        while (true)
        {
            Ticked();
            yield return null;
        }
    }
}
