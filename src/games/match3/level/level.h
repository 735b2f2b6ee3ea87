// The referee's functions for a level of match-three. rules.c calls them in place of its own, whose
// shortcuts for huge boards hold only under the plain rules.
#ifndef HP_GAMES_MATCH3_LEVEL_LEVEL_H
#define HP_GAMES_MATCH3_LEVEL_LEVEL_H

#include "games/match3/position.h"

size_t match3_level_scratch_size(const Setup *setup);
void match3_level_start(const Setup *setup, Match3Position *position, void *scratch);
bool match3_level_visit_moves(const Setup *setup, const Match3Position *position,
                              MoveVisitor *visitor);
// Plays a swap of two cells of the board, to the end of its cascade, or else rejects it.
bool match3_level_apply(const Setup *setup, Match3Position *position, void *scratch, Move move,
                        EventSink *sink, char *reason);

#endif
