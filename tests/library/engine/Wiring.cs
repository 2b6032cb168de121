using UnityEngine;

public class Jukebox : MonoBehaviour
{
    public string played = "";

    public void Play(int number) { played += "number " + number + "; "; }
    public void Play(string title) { played += "title " + title + "; "; }
    void Hum() { played += "hum"; }
}
