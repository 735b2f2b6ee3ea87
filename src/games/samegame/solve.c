// Chooses the engine and the searches for a SameGame puzzle.
#include "game/referee.h"
#include "games/samegame/bitboard/engine.h"
#include "games/samegame/column.h"
#include "games/samegame/playouts.h"
#include "games/samegame/population/population.h"
#include "games/samegame/population/proxy_scoring.h"
#include "games/samegame/run_length/engine.h"
#include "search/portfolio.h"

// A proof's cost grows with the moves on offer, far more than with the tiles.
enum { MOVES_OF_A_SMALL_BOARD = 20, MOVES_OF_A_MIDDLING_BOARD = 32, MOST_MOVES_FOR_BEAMS = 150 };

typedef struct {
    MoveVisitor visitor;
    int count;
} MoveCounter;

static bool count_move(MoveVisitor *visitor, Move move) {
    (void)move;
    return ++((MoveCounter *)visitor)->count <= MOST_MOVES_FOR_BEAMS;
}

static unsigned proof_percent(const SameGameOptions *options, int moves) {
    if (moves <= MOVES_OF_A_SMALL_BOARD || options->move_limit <= 4)
        return 90;
    return moves <= MOVES_OF_A_MIDDLING_BOARD ? 30 : 0;
}

void samegame_solve(const Setup *base, Run *run) {
    const SameGameSetup *setup = samegame_setup(base);
    const SameGameOptions *options = &setup->options;
    column_solve(setup, run);
    if (run_stopped(run))
        return;
    Referee referee;
    BitPuzzle puzzle;
    MoveCounter moves = {.visitor = {count_move}};
    bool fits = false;
    if (referee_open(&referee, base, run->memory)) {
        referee_visit_moves(&referee, &moves.visitor);
        fits = bit_puzzle_init(&puzzle, setup, referee.position, run->isa);
    }
    referee_close(&referee);
    const unsigned percent = proof_percent(options, moves.count);
    if (fits && proxy_scoring_supports(options, setup->colours))
        population_solve(&puzzle, run, percent);
    else if (fits)
        portfolio_solve_with_beams(run, bit_engine_maker(&puzzle), percent);
    else if (options->move_limit < moves.count || percent > 0)
        portfolio_solve_with_beams(run, run_engine(setup), percent);
    else
        playouts_solve(setup, run, run_engine(setup), percent);
}
