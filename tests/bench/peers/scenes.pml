/* Scene changes for SPIN: five scenes of 20 objects, in a state of about 484 bytes. Transitions are
   trivial, and the counters make 16^4 * 5 states. */
byte scene;
byte visits[4];
int objects[100];
byte spare[64];

active proctype player() {
    byte next;
    do
    :: atomic {
        select (next : 0 .. 4);
        d_step {
            scene = next;
            if
            :: next < 4 -> visits[next] = (visits[next] + 1) % 16
            :: else -> spare[0] = 0
            fi;
            objects[next * 20] = objects[next * 20] * 0;
            next = 0
        }
    }
    od
}
