// Scenes, the application, time, input, preferences, logs and UnityEvents.
using System;
using Onwake;
using UnityEngine.Events;
using UnityEngine.SceneManagement;

namespace Onwake
{
    // These follow the statics in project/project.h.
    enum EngineEvent { SceneLoaded = 1, SceneUnloaded, ActiveSceneChanged, Quitting }

    static class Events
    {
        // `source` is an EngineEvent, a Button, an AsyncOperation or a UnityEventBase.
        internal static extern void Listen(object source, Delegate listener, bool add);
        internal static extern void Clear(object source);
        internal static extern void Raise(object source, object[] arguments);
    }
}

namespace UnityEngine.SceneManagement
{
    public enum LoadSceneMode { Single, Additive }
    public enum LocalPhysicsMode { None, Physics2D, Physics3D }
    public enum UnloadSceneOptions { None, UnloadAllEmbeddedSceneObjects }

    public struct LoadSceneParameters
    {
        public LoadSceneParameters(LoadSceneMode mode, LocalPhysicsMode physicsMode = 0) { loadSceneMode = mode; }
        public LoadSceneMode loadSceneMode { get; set; }
    }

    public struct Scene
    {
        public extern string name { get; }
        public extern string path { get; }
        public extern int buildIndex { get; }
        public extern bool isLoaded { get; }
        public extern int handle { get; }
        public extern bool IsValid();
        public int rootCount => GetRootGameObjects().Length;
        extern object Roots(object into);
        public GameObject[] GetRootGameObjects() => (GameObject[])Roots(new GameObject[0]);
        public void GetRootGameObjects(System.Collections.Generic.List<GameObject> rootGameObjects)
        {
            rootGameObjects.items = GetRootGameObjects();
        }
        public static bool operator ==(Scene a, Scene b) => a.handle == b.handle;
        public static bool operator !=(Scene a, Scene b) => a.handle != b.handle;
    }

    public static class SceneManager
    {
        public static event UnityAction<Scene, LoadSceneMode> sceneLoaded
        {
            add { Onwake.Events.Listen(EngineEvent.SceneLoaded, value, true); }
            remove { Onwake.Events.Listen(EngineEvent.SceneLoaded, value, false); }
        }
        public static event UnityAction<Scene> sceneUnloaded
        {
            add { Onwake.Events.Listen(EngineEvent.SceneUnloaded, value, true); }
            remove { Onwake.Events.Listen(EngineEvent.SceneUnloaded, value, false); }
        }
        public static event UnityAction<Scene, Scene> activeSceneChanged
        {
            add { Onwake.Events.Listen(EngineEvent.ActiveSceneChanged, value, true); }
            remove { Onwake.Events.Listen(EngineEvent.ActiveSceneChanged, value, false); }
        }

        // `scene` is a name, a path or a build index.
        static extern AsyncOperation Load(object scene, LoadSceneMode mode, bool later);
        static extern Scene Find(object scene);
        public static void LoadScene(string sceneName, LoadSceneMode mode = LoadSceneMode.Single)
        {
            Load(sceneName, mode, false);
        }
        public static void LoadScene(int sceneBuildIndex, LoadSceneMode mode = LoadSceneMode.Single)
        {
            Load(sceneBuildIndex, mode, false);
        }
        public static AsyncOperation LoadSceneAsync(string sceneName, LoadSceneMode mode = LoadSceneMode.Single) =>
            Load(sceneName, mode, true);
        public static AsyncOperation LoadSceneAsync(int sceneBuildIndex, LoadSceneMode mode = LoadSceneMode.Single) =>
            Load(sceneBuildIndex, mode, true);
        public static Scene LoadScene(object sceneName, LoadSceneParameters parameters)
        {
            Load(sceneName, parameters.loadSceneMode, false);
            return (Scene)Runtime.Unknown;
        }
        public static AsyncOperation LoadSceneAsync(object sceneName, LoadSceneParameters parameters) =>
            Load(sceneName, parameters.loadSceneMode, true);
        static extern AsyncOperation Unload(Scene scene);
        public static AsyncOperation UnloadSceneAsync(Scene scene, UnloadSceneOptions options = 0) => Unload(scene);
        public static AsyncOperation UnloadSceneAsync(string sceneName, UnloadSceneOptions options = 0) =>
            Unload(Find(sceneName));
        public static AsyncOperation UnloadSceneAsync(int sceneBuildIndex, UnloadSceneOptions options = 0) =>
            Unload(Find(sceneBuildIndex));
        public static void MergeScenes(Scene sourceScene, Scene destinationScene)
        {
            foreach (GameObject root in sourceScene.GetRootGameObjects()) MoveGameObjectToScene(root, destinationScene);
            Unload(sourceScene);
        }
        public static bool UnloadScene(string sceneName) => UnloadSceneAsync(sceneName) != null;
        public static Scene GetSceneByName(string name) => Find(name);
        public static Scene GetSceneByPath(string scenePath) => Find(scenePath);
        public static Scene GetSceneByBuildIndex(int buildIndex) => Find(buildIndex);
        public static extern Scene GetSceneAt(int index);
        public static extern int sceneCount { get; }
        public static int loadedSceneCount
        {
            get
            {
                int count = 0;
                for (int i = 0; i < sceneCount; i++) if (GetSceneAt(i).isLoaded) count++;
                return count;
            }
        }
        public static extern int sceneCountInBuildSettings { get; }
        public static extern Scene GetActiveScene();
        public static extern bool SetActiveScene(Scene scene);
        public static extern Scene CreateScene(string sceneName);
        public static extern void MoveGameObjectToScene(GameObject go, Scene scene);
    }
}

namespace UnityEngine
{
    public class AsyncOperation
    {
        public extern bool isDone { get; }
        public extern float progress { get; }
        public extern bool allowSceneActivation { get; set; }
        public event Action<AsyncOperation> completed
        {
            add { if (isDone) value(this); else Onwake.Events.Listen(this, value, true); }
            remove { Onwake.Events.Listen(this, value, false); }
        }
    }

    public static class Application
    {
        public static bool isPlaying => true;
        public static bool isEditor => false;
        public static bool isBatchMode => false;
        public static event Action quitting
        {
            add { Onwake.Events.Listen(EngineEvent.Quitting, value, true); }
            remove { Onwake.Events.Listen(EngineEvent.Quitting, value, false); }
        }
        public static extern void Quit(int exitCode = 0);
        public static extern bool CanStreamedLevelBeLoaded(object level);
        public static int loadedLevel => SceneManager.GetActiveScene().buildIndex;
        public static string loadedLevelName => SceneManager.GetActiveScene().name;
        public static int levelCount => SceneManager.sceneCountInBuildSettings;
        public static void LoadLevel(string name) { SceneManager.LoadScene(name); }
        public static void LoadLevel(int index) { SceneManager.LoadScene(index); }
        public static void LoadLevelAdditive(string name) { SceneManager.LoadScene(name, LoadSceneMode.Additive); }
        public static AsyncOperation LoadLevelAsync(string levelName) => SceneManager.LoadSceneAsync(levelName);
    }

    public static class Time
    {
        public static extern float timeScale { get; set; }
        public static extern int frameCount { get; }
        public static extern float time { get; }
        public static extern float unscaledTime { get; }
        public static extern float timeSinceLevelLoad { get; }
        public static float realtimeSinceStartup => unscaledTime;
        public static float fixedTime => time;
        public static extern float unscaledDeltaTime { get; }
        public static float deltaTime => timeScale * unscaledDeltaTime;
        public static float smoothDeltaTime => deltaTime;
        public static float fixedDeltaTime { get => unscaledDeltaTime; set { } }
    }

    // A key that is pressed goes down, is held and comes up, all in one frame.
    public static class Input
    {
        static extern bool IsPressed(string name);
        public static bool GetKey(KeyCode key) => IsPressed(key.ToString());
        public static bool GetKeyDown(KeyCode key) => GetKey(key);
        public static bool GetKeyUp(KeyCode key) => GetKey(key);
        public static bool GetKey(string name) => IsPressed(name);
        public static bool GetKeyDown(string name) => IsPressed(name);
        public static bool GetKeyUp(string name) => IsPressed(name);
        public static bool GetButton(string buttonName) => IsPressed(buttonName);
        public static bool GetButtonDown(string buttonName) => IsPressed(buttonName);
        public static bool GetButtonUp(string buttonName) => IsPressed(buttonName);
        public static bool GetMouseButton(int button) => GetKey(KeyCode.Mouse0 + button);
        public static bool GetMouseButtonDown(int button) => GetMouseButton(button);
        public static bool GetMouseButtonUp(int button) => GetMouseButton(button);
        public static bool anyKey => IsPressed("AnyKey");
        public static bool anyKeyDown => anyKey;
        public static int touchCount => 0;
        public static float GetAxis(string axisName) => 0f;
        public static float GetAxisRaw(string axisName) => 0f;
    }

    public enum KeyCode
    {
        None, Backspace = 8, Tab, Return = 13, Pause = 19, Escape = 27, Space = 32, Quote = 39, Plus = 43, Comma,
        Minus, Period, Slash,
        Alpha0, Alpha1, Alpha2, Alpha3, Alpha4, Alpha5, Alpha6, Alpha7, Alpha8, Alpha9, Semicolon = 59, Equals = 61,
        LeftBracket = 91, Backslash, RightBracket, BackQuote = 96, A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q,
        R, S, T, U, V, W, X, Y, Z,
        Delete = 127, Keypad0 = 256, Keypad1, Keypad2, Keypad3, Keypad4, Keypad5, Keypad6, Keypad7, Keypad8, Keypad9,
        KeypadMinus = 269, KeypadPlus, KeypadEnter,
        UpArrow = 273, DownArrow, RightArrow, LeftArrow, Insert, Home, End, PageUp, PageDown, F1, F2, F3, F4, F5, F6,
        F7, F8, F9, F10, F11, F12,
        RightShift = 303, LeftShift, RightControl, LeftControl, RightAlt, LeftAlt, Mouse0 = 323, Mouse1, Mouse2,
        JoystickButton0 = 330, JoystickButton1, JoystickButton2, JoystickButton3, JoystickButton4, JoystickButton5,
        JoystickButton6, JoystickButton7,
    }

    public static class PlayerPrefs
    {
        // Null stands for no entry.
        static extern object Get(string key);
        static extern void Set(string key, object value);
        public static extern void DeleteAll();
        static T Read<T>(string key, T otherwise)
        {
            object value = Get(key);
            return Runtime.Surely(!(value is T)) ? otherwise : (T)value;
        }
        public static int GetInt(string key, int defaultValue = 0) => Read(key, defaultValue);
        public static float GetFloat(string key, float defaultValue = 0f) => Read(key, defaultValue);
        public static string GetString(string key, string defaultValue = "") => Read(key, defaultValue);
        public static void SetInt(string key, int value) { Set(key, value); }
        public static void SetFloat(string key, float value) { Set(key, value); }
        public static void SetString(string key, string value) { Set(key, value ?? ""); }
        public static bool HasKey(string key) => Get(key) != null;
        public static void DeleteKey(string key) { Set(key, null); }
        public static void Save() { }
    }

    public static class Debug
    {
        // The level is a Severity of base/diagnostic.h.
        static extern void Write(int level, string text);
        public static void Log(object message, Object context = null) { Write(0, Runtime.Text(message) ?? "Null"); }
        public static void LogWarning(object message, Object context = null)
        {
            Write(1, Runtime.Text(message) ?? "Null");
        }
        public static void LogError(object message, Object context = null)
        {
            Write(2, Runtime.Text(message) ?? "Null");
        }
        public static void LogFormat(string format, params object[] args) { Log(string.Format(format, args)); }
        public static void LogFormat(Object context, string format, params object[] args) { LogFormat(format, args); }
        public static void LogWarningFormat(string format, params object[] args)
        {
            LogWarning(string.Format(format, args));
        }
        public static void LogErrorFormat(string format, params object[] args)
        {
            LogError(string.Format(format, args));
        }
        public static void LogException(Exception exception, Object context = null)
        {
            LogError(exception.GetType().Name + ": " + exception.Message);
        }
        public static void Assert(bool condition, object message = null, Object context = null)
        {
            if (Runtime.Surely(!condition)) LogError(message ?? "Assertion failed");
        }
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();
    public delegate void UnityAction<A>(A a);
    public delegate void UnityAction<A, B>(A a, B b);
    public delegate void UnityAction<A, B, C>(A a, B b, C c);
    public delegate void UnityAction<A, B, C, D>(A a, B b, C c, D d);

    [Serializable]
    public abstract class UnityEventBase
    {
        // Natives know these two by their slots: the Inspector's calls, and the listeners.
        [SerializeField] internal object calls;
        internal object listeners;
        internal virtual object Source => this;
        public void RemoveAllListeners() { Onwake.Events.Clear(Source); }
        internal void Listen(Delegate call, bool add) { Onwake.Events.Listen(Source, call, add); }
        internal void Raise(params object[] arguments) { Onwake.Events.Raise(Source, arguments); }
    }
    [Serializable] public class UnityEvent : UnityEventBase
    {
        public void AddListener(UnityAction call) { Listen(call, true); }
        public void RemoveListener(UnityAction call) { Listen(call, false); }
        public void Invoke() { Raise(); }
    }
    [Serializable] public class UnityEvent<A> : UnityEventBase
    {
        public void AddListener(UnityAction<A> call) { Listen(call, true); }
        public void RemoveListener(UnityAction<A> call) { Listen(call, false); }
        public void Invoke(A a) { Raise(new object[] { a }); }
    }
    [Serializable] public class UnityEvent<A, B> : UnityEventBase
    {
        public void AddListener(UnityAction<A, B> call) { Listen(call, true); }
        public void RemoveListener(UnityAction<A, B> call) { Listen(call, false); }
        public void Invoke(A a, B b) { Raise(a, b); }
    }
    [Serializable] public class UnityEvent<A, B, C> : UnityEventBase
    {
        public void AddListener(UnityAction<A, B, C> call) { Listen(call, true); }
        public void RemoveListener(UnityAction<A, B, C> call) { Listen(call, false); }
        public void Invoke(A a, B b, C c) { Raise(a, b, c); }
    }
    [Serializable] public class UnityEvent<A, B, C, D> : UnityEventBase
    {
        public void AddListener(UnityAction<A, B, C, D> call) { Listen(call, true); }
        public void RemoveListener(UnityAction<A, B, C, D> call) { Listen(call, false); }
        public void Invoke(A a, B b, C c, D d) { Raise(a, b, c, d); }
    }
}

namespace UnityEngine.UI
{
    [Data] public class Text : MonoBehaviour { }
    [Data] public class Image : MonoBehaviour { }
    [Data] public class Slider : MonoBehaviour { }

    [Data] public class Button : MonoBehaviour
    {
        public class ButtonClickedEvent : UnityEvent
        {
            internal Button button;
            internal override object Source => button;
        }
        public ButtonClickedEvent onClick => new ButtonClickedEvent { button = this };
        public extern bool interactable { get; set; }
    }
}

namespace UnityEngine.EventSystems
{
    [Data] public class EventSystem : MonoBehaviour
    {
        public static EventSystem current => FindObjectOfType<EventSystem>();
    }
}
