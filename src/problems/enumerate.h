// What the problems' lists of small instances, and their ways of shrinking one, share.
#ifndef HP_PROBLEMS_ENUMERATE_H
#define HP_PROBLEMS_ENUMERATE_H

#include "problems/problem.h"

enum { SAMPLES_PER_SIZE = 100, LARGEST_INSTANCE_SIZE = 60 };

// Choices of `size` among `kinds` things, in which order does not count and repeats are allowed.
uint64_t multiset_count(uint64_t kinds, int size);
// Writes choice number `index`, as rising numbers from 0.
void multiset_at(uint64_t kinds, int size, uint64_t index, int64_t *items);

// Lists of sets of different atoms: all sets of `size`, by number, or a random one.
uint64_t subset_count(int64_t element_count, int size);
void subset_add(int64_t element_count, int size, uint64_t index, Rows *rows);
void subset_add_random(int64_t element_count, int size, Random *random, Rows *rows);

void shuffle_numbers(int64_t *numbers, size_t count, Random *random);

// Each tries one family of smaller instances. If `*way` is beyond the family, it takes the family's
// size off `*way` and returns false.

// Drops one row.
bool shrink_rows(const Instance *instance, size_t *way, Instance *smaller);
// Drops one number from its row.
bool shrink_numbers(const Instance *instance, size_t *way, Instance *smaller);
// Drops one atom, with the rows that name it in either sign, and renumbers the later ones.
bool shrink_atoms(const Instance *instance, size_t *way, Instance *smaller);

#endif
