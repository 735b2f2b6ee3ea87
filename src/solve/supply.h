// How many tiles of each colour a game can ever see. Proofs that a goal is out of reach start here.
#ifndef HP_SOLVE_SUPPLY_H
#define HP_SOLVE_SUPPLY_H

#include "game/setup.h"

#define ENDLESS_SUPPLY INT64_MAX

// Returns, for each symbol of the grid, how many such tiles the board and the refill hold together.
// A colour of a random refill has ENDLESS_SUPPLY. The caller frees the array, which is NULL if
// memory ran out.
int64_t *count_supply(const Setup *setup, Memory *memory);

// Returns the words "on the board", with "or in the refill" if the puzzle has one.
const char *supply_places(const Setup *setup);

// These return reject(reason, ...) if a quota of the goal asks for more than the game can ever
// have.
bool supply_meets_quota(const Setup *setup, const int64_t *supply, Quota quota, char *reason);
bool supply_meets_quotas(const Setup *setup, const int64_t *supply, char *reason);

#endif
