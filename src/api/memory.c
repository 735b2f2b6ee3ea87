// Freeing what the library has returned.
#include "base/memory.h"
#include "hardplay.h"

void hp_free(void *block) {
    memory_free(block);
}
