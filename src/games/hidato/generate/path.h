// Lays the random path through all cells that becomes the solution of a generated Hidato.
#ifndef HP_GAMES_HIDATO_GENERATE_PATH_H
#define HP_GAMES_HIDATO_GENERATE_PATH_H

#include "games/hidato/solver/candidates.h"

// The caller gives it its board and both arrays.
typedef struct {
    const CandidateBoard *board;
    int32_t *bits;      // The bit of each number from 1 to N.
    int32_t *number_at; // The number at each bit.
} HidatoPath;

// Lays a first path, which is not random. It fails if none leads through the board's shape.
bool path_start(HidatoPath *path, hp_error *error);

// Changes the path at random, so that little of it is left.
void path_randomise(HidatoPath *path, Random *random);

// Changes the path a little, and until it has no long straight line, if the board allows that.
void path_vary(HidatoPath *path, Random *random);

// Returns a hash of the path's turns. It is the same for the path turned, mirrored or reversed.
uint64_t path_key(const HidatoPath *path);

#endif
