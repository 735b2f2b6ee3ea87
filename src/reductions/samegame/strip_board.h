// The paper's own boards for independent-set, in which thin strips lie between the planks. These
// are the four functions of their entries in from_independent_set.c.
#ifndef HP_REDUCTIONS_SAMEGAME_STRIP_BOARD_H
#define HP_REDUCTIONS_SAMEGAME_STRIP_BOARD_H

#include "reductions/reduction.h"

enum { STRIPS_SCORE, STRIPS_CLEAR, STRIPS_PATCHED }; // The values of `variant_id`.

// The first three options of each variant choose among the readings of the paper's prose.
enum { STRIP_OPTION_COUNT = 4 };
extern const hp_key_info STRIP_OPTIONS[][STRIP_OPTION_COUNT]; // The index is the `variant_id`.

bool strip_board_size(const BuildInput *input, Extent *extent, hp_error *error);
void strip_board_build(const BuildInput *input, Canvas *canvas);
bool strip_board_embed(const BuildInput *input, const Witness *witness, MoveList *moves);
void strip_board_lift(const BuildInput *input, Referee *referee, const MoveList *moves,
                      Witness *witness);

extern const Teaching STRIP_BOARD_TEACHING;

#endif
