// The arrays through which an agent sees its episodes.
#ifndef HP_ENV_ARRAYS_H
#define HP_ENV_ARRAYS_H

#include "env/episode.h"
#include "hardplay/env.h"

typedef struct {
    hp_env_array shown[ARRAY_KINDS];
    ArrayKind kinds[ARRAY_KINDS];
    size_t item_bytes[ARRAY_KINDS]; // The size of one game's part of the array.
    size_t count;
} ArrayList;

void array_list_init(ArrayList *list, const EnvForm *form);

// Writes the episode's part of each array that is not NULL. It is the game with this index.
void array_list_write(const ArrayList *list, const Episode *episode, size_t index,
                      void *const *arrays);

#endif
