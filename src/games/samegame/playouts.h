// The heuristic for SameGame boards that are too large for a bitboard. It plays *playouts*, which
// are quick random games on the referee.
//
// Each playout replays the start of the best line so far, and goes on from there at random. It
// keeps the commonest colour for last, so that its tiles gather into large groups. Once the rest of
// the board fits a bitboard, a sweep of the population search (sweep/sweep.h) finishes the
// game.
#ifndef HP_GAMES_SAMEGAME_PLAYOUTS_H
#define HP_GAMES_SAMEGAME_PLAYOUTS_H

#include "games/samegame/samegame.h"
#include "search/engine.h"

// Solves with the playouts, and with the exact search on the engines of `maker`. A proof is
// unlikely on such a board, so the exact search has a share of 0 in portfolio_solve.
void samegame_solve_by_playouts(const SameGameSetup *setup, Run *run, EngineMaker maker);

#endif
