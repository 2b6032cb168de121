using System.Collections;
using System.Threading.Tasks;
using UnityEngine;
using UnityEngine.SceneManagement;
using UnityEngine.UI;

public class Player : MonoBehaviour
{
    public bool listening;
    public AsyncOperation loading;

    void Update()
    {
        if (listening && (Input.GetKeyDown(KeyCode.Escape) || Input.GetMouseButtonDown(1))) Notes.Add("key", Input.anyKeyDown);
    }

    static void Loaded(Scene scene, LoadSceneMode mode) { Notes.Add(scene.name, scene.buildIndex, mode, scene == SceneManager.GetActiveScene(), SceneManager.sceneCount); }

    IEnumerator Visit()
    {
        SceneManager.sceneLoaded += Loaded;
        Notes.Add(SceneManager.GetSceneByName("Cave").IsValid());
        loading = SceneManager.LoadSceneAsync(1, LoadSceneMode.Additive);
        loading.allowSceneActivation = false;
        Scene cave = SceneManager.GetSceneByName("Cave");
        Notes.Add(cave.IsValid(), cave.isLoaded, SceneManager.sceneCount, SceneManager.loadedSceneCount, SceneManager.GetSceneAt(1).name);
        loading.completed += operation => Notes.Add("completed");
        yield return loading;
        SceneManager.sceneLoaded -= Loaded;
        Notes.Add(cave.isLoaded, cave.GetRootGameObjects()[0].name);
        yield return SceneManager.UnloadSceneAsync(cave);
        Notes.Add(cave.isLoaded);
    }
    public void StartVisit() { StartCoroutine(Visit()); }

    public void Wire()
    {
        Button button = FindObjectOfType<Button>();
        button.onClick.AddListener(Clicked);
        button.onClick.AddListener(Clicked);
        button.onClick.RemoveListener(Clicked);
        button.onClick.AddListener(Clicked);
        button.onClick.AddListener(() => button.interactable = false);
    }
    void Clicked() { Notes.Add("clicked"); }

    public static void Save()
    {
        PlayerPrefs.SetInt("coins", 4);
        PlayerPrefs.SetString("scene", "Cave");
        PlayerPrefs.SetFloat("gone", 1);
        PlayerPrefs.DeleteKey("gone");
    }
    public static void Restore() { Notes.Add(PlayerPrefs.GetInt("coins"), PlayerPrefs.GetString("scene"), PlayerPrefs.GetFloat("coins", 0.5f), PlayerPrefs.HasKey("gone")); }

    public static void LoadWithParameters() { SceneManager.LoadScene("Cave", new LoadSceneParameters(LoadSceneMode.Additive)); }
    public static void Merge() { SceneManager.MergeScenes(SceneManager.GetSceneByName("Cave"), SceneManager.GetActiveScene()); }

    static async Task<int> Slowly(int result) { await Task.Yield(); return result; }
    public static async void Gather()
    {
        int[] all = await Task.WhenAll(Slowly(1), Task.FromResult(2));
        Notes.Add(all[0], all[1]);
    }

    public static async void Race()
    {
        Task slow = Task.Delay(System.TimeSpan.FromSeconds(2)), fast = Task.Delay(100);
        Notes.Add(await Task.WhenAny(slow, fast) == fast, System.TimeSpan.FromSeconds(125.5).Seconds);
        await slow;
        try { await Task.FromException(new System.Exception("late")); }
        catch (System.Exception error) { Notes.Add(error.Message); }
    }

    public static void Recycle()
    {
        UnityEngine.Pool.IObjectPool<GameObject> pool = new UnityEngine.Pool.ObjectPool<GameObject>(
            () => new GameObject("Shot"), shot => shot.SetActive(true), shot => shot.SetActive(false), shot => DestroyImmediate(shot), maxSize: 1);
        GameObject first = pool.Get(), second = pool.Get();
        pool.Release(first);
        pool.Release(second);
        Notes.Add(first.activeSelf, second == null, pool.CountInactive, pool.Get() == first, first.activeSelf);
    }

    public static void Calculate()
    {
        Notes.Add(Mathf.RoundToInt(2.5f), Mathf.Max(1, 3, 2), Mathf.Sign(0), Mathf.Clamp(9, 0, 5), Mathf.Lerp(2, 4, 7), Mathf.MoveTowards(1, 0, 0.25f), Mathf.PingPong(3, 2), Mathf.Approximately(0.1f + 0.2f, 0.3f));
    }
}
