// The heuristic for boards too large for a bitboard: quick random games on the referee.
//
// A playout keeps the commonest colour for last. Each one replays a part of the best line and goes
// on from there. Once what is left fits a bitboard, a sweep of the tuned search finishes it.
#ifndef HP_SAMEGAME_PLAYOUTS_H
#define HP_SAMEGAME_PLAYOUTS_H

#include "games/samegame/samegame.h"
#include "search/engine.h"

// The exact search runs beside it on `maker`'s engine, as in portfolio_solve.
void playouts_solve(const SameGameSetup *setup, Run *run, EngineMaker maker,
                    unsigned proof_percent);

#endif
