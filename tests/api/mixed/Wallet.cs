public class Wallet : UnityEngine.MonoBehaviour {
    public int coins;

    public void Add(int amount) {
        Verify(amount);
#if DOUBLE
        amount *= 2;
#endif
        coins += amount;
    }

    void Verify(int amount) {
        if (amount < 0) throw new System.NotSupportedException("no debts");
    }
}
