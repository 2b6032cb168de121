using System;
using System.Collections;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.SceneManagement;

public class Waits : MonoBehaviour
{
    public bool open;
    IEnumerator held;

    IEnumerator Inner()
    {
        Notes.Add("inner");
        yield return null;
        Notes.Add("inner ends");
    }

    IEnumerator Outer()
    {
        yield return Inner();
        Notes.Add("outer");
        yield return new WaitUntil(() => open);
        Notes.Add("opened");
        Time.timeScale = 0;
        yield return new WaitForSecondsRealtime(0.5f);
        Notes.Add("real time");
        Time.timeScale = 1;
    }

    IEnumerator Count(string label)
    {
        while (true)
        {
            yield return null;
            Notes.Add(label);
        }
    }

    public void Nest() { StartCoroutine(Outer()); }

    public void CountTwice()
    {
        StartCoroutine("Count", "named");
        StartCoroutine(held = Count("held"));
    }
    public void StopNamed() { StopCoroutine("Count"); }
    public void StopHeld() { StopCoroutine(held); }

    void Tick() { Notes.Add("tick"); }
    public void Repeat() { InvokeRepeating(nameof(Tick), 0.5f, 1f); }

    async Task<int> Slowly()
    {
        await Task.Delay(500);
        return 7;
    }

    public async void Await()
    {
        Notes.Add("before");
        await Task.Yield();
        Notes.Add(await Slowly());
        await Task.WhenAll(Slowly(), Slowly());
        Notes.Add("gone", this == null);
    }

    public void Once() { Invoke(nameof(Ask), 0); }
    void Ask() { Notes.Add(IsInvoking()); }

    public async void AwaitLoad()
    {
        await SceneManager.LoadSceneAsync("Cave");
        Notes.Add(SceneManager.GetActiveScene().name);
    }

    public async void AwaitWhileAlive()
    {
        try { await Task.Delay(500, destroyCancellationToken); }
        catch (OperationCanceledException) { Notes.Add("cancelled"); }
    }

    public async void Fail()
    {
        await Task.Yield();
        throw new InvalidOperationException("late");
    }
}
