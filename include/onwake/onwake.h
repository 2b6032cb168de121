// onwake simulates Unity's object lifecycle. This header includes the whole API.
#pragma once
