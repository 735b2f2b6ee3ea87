// What a generator is asked for. hardplay.h describes each part, under hp_generate.
#ifndef HP_PUZZLE_GENERATE_REQUEST_H
#define HP_PUZZLE_GENERATE_REQUEST_H

#include "hardplay.h"

typedef struct Series Series;

typedef struct {
    const char *game;
    const hp_setting *settings; // The puzzle's keys, `size` among them.
    size_t setting_count;
    int32_t colours; // 0 stands for the game's default.
    uint64_t seed;
    uint64_t index;         // Which of the seed's boards to make, from 0.
    const hp_cursor *shape; // A board whose size and holes the puzzle is to have, or NULL.
    const char *shape_name; // In its place, one of the shapes that the game knows, or NULL.
    Series *series;         // The series that the puzzle is a part of, or NULL.
} GenerateRequest;

#endif
