// The outlines that a generated Hidato may have, and the symmetries of its clues.
#ifndef HP_GAMES_HIDATO_GENERATE_SHAPES_H
#define HP_GAMES_HIDATO_GENERATE_SHAPES_H

#include "games/hidato/hidato.h"

typedef enum { SYMMETRY_NONE, SYMMETRY_TURN, SYMMETRY_MIRROR } Symmetry;
#define SYMMETRY_NAMES "none, turn, mirror"

// Gives the spec's empty grid the holes of `shape`, or else those of the key `shape`. That key is
// then removed, since the board shows it. All other cells are to be filled.
bool shape_cut_holes(PuzzleSpec *spec, const Grid *shape, hp_error *error);

// Sets `partners` to the index of the cell that the symmetry pairs with each cell. It refuses a
// board whose shape lacks the symmetry.
bool shape_find_partners(const HidatoSetup *setup, Symmetry symmetry, int32_t *partners,
                         hp_error *error);

#endif
