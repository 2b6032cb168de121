// Quick memory for cJSON. Its hooks are process-wide, so only the command may set them.
#pragma once

void json_pool_install(void);
