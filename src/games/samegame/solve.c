// Chooses the engine and the searches for a SameGame puzzle. docs/dev/solvers.md has the choice as
// a table.
#include "games/samegame/column/solve.h"
#include "game/referee.h"
#include "games/samegame/bitboard/engine.h"
#include "games/samegame/playouts.h"
#include "games/samegame/population/population.h"
#include "games/samegame/run_length/engine.h"
#include "games/samegame/sweep/proxy_scoring.h"
#include "search/portfolio.h"

// The cost of a proof grows with the number of legal moves, far more than with the number of tiles.
// So a board is judged by the legal moves at its start.
enum {
    MOVES_OF_SMALL_BOARD = 20,  // Up to here, a proof is likely.
    MOVES_OF_MEDIUM_BOARD = 32, // Up to here, a proof is possible.
    MAX_MOVES_TO_COUNT = 150, // The count stops just above this, which saves time on a huge board.
    CELLS_OF_LARGE_BOARD = 1000,
    SHORT_MOVE_LIMIT = 4, // Under such a limit, a proof is likely on any board.
};

typedef struct {
    MoveVisitor visitor;
    int count;
} LegalMoveCounter;

static bool count_move(MoveVisitor *visitor, Move move) {
    (void)move;
    return ++((LegalMoveCounter *)visitor)->count <= MAX_MOVES_TO_COUNT;
}

// Returns the exact search's share of the nodes.
static unsigned proof_percent(const Setup *setup, int legal_moves) {
    enum { PERCENT_IF_LIKELY = 90, PERCENT_IF_POSSIBLE = 30 };
    // Only a board that was designed has so many cells and so few moves. Its games can be so long
    // that one wide beam, which cannot pause, would take all the time.
    if (legal_moves <= MOVES_OF_SMALL_BOARD && grid_area(setup->grid) >= CELLS_OF_LARGE_BOARD)
        return 100;
    if (legal_moves <= MOVES_OF_SMALL_BOARD || setup->move_limit <= SHORT_MOVE_LIMIT)
        return PERCENT_IF_LIKELY;
    return legal_moves <= MOVES_OF_MEDIUM_BOARD ? PERCENT_IF_POSSIBLE : 0;
}

// The beams aim at a good total. A given score may need one huge group instead, so the exact search
// looks for that first.
static void solve_by_run_lengths(const SameGameSetup *setup, Run *run, unsigned percent) {
    const EngineMaker for_proof = setup->options.goal == GOAL_SCORE
                                      ? run_length_gathering_engine(setup)
                                      : run_length_engine(setup);
    portfolio_solve_with_beam_engine(run, run_length_engine(setup), for_proof, percent);
}

void samegame_solve(const Setup *base, Run *run) {
    const SameGameSetup *setup = samegame_setup(base);
    samegame_solve_column(setup, run);
    if (run_stopped(run))
        return;
    Referee referee;
    BitPuzzle puzzle;
    LegalMoveCounter legal_moves = {.visitor.visit = count_move};
    bool fits_bitboard = false;
    if (referee_open(&referee, base, run->memory)) {
        referee_visit_moves(&referee, &legal_moves.visitor);
        fits_bitboard = bit_puzzle_init(&puzzle, setup, referee.position, run->isa);
    }
    referee_close(&referee);
    const unsigned percent = proof_percent(base, legal_moves.count);
    if (fits_bitboard && proxy_scoring_supports(&setup->options, setup->colours))
        population_solve(&puzzle, run, percent);
    else if (fits_bitboard)
        portfolio_solve_with_beams(run, bit_engine_maker(&puzzle), percent);
    else if (base->move_limit < legal_moves.count || percent > 0)
        solve_by_run_lengths(setup, run, percent);
    else
        samegame_solve_by_playouts(setup, run, run_length_engine(setup));
}
