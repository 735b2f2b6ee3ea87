// A SameGame board as runs: stretches of one colour in a column. A move costs as much as the board
// has runs, however tall they are.
#ifndef HP_GAMES_SAMEGAME_RUN_LENGTH_BOARD_H
#define HP_GAMES_SAMEGAME_RUN_LENGTH_BOARD_H

#include "games/samegame/samegame.h"

typedef struct {
    int32_t top; // one above its highest row
    Symbol colour;
} TileRun;

// A flat block. Runs never grow in number, so every board of a game fits the size of the first.
typedef struct {
    int64_t points;
    int32_t moves;
    int32_t width;
    int32_t data[]; // the tiles of each colour; each column's first run, and one more; the runs
} RunBoard;

// What all boards of a game share, with room for one group.
typedef struct {
    const SameGameSetup *setup;
    size_t most_runs, board_size;
    uint32_t *marks; // `mark` for each run of the groups just found
    uint32_t mark;
    int32_t *group, *group_columns; // its runs, and the column of each
    int32_t group_runs, group_tiles;
} RunBoards;

size_t run_count_of(const Grid *grid);

// Close it even if this fails for lack of memory.
bool run_boards_open(RunBoards *boards, const SameGameSetup *setup, Memory *memory);
void run_boards_close(RunBoards *boards);
void run_boards_start(const RunBoards *boards, RunBoard *board);

static inline const int32_t *run_firsts(const RunBoards *boards, const RunBoard *board) {
    return board->data + boards->setup->colours;
}

static inline const TileRun *runs_of(const RunBoards *boards, const RunBoard *board) {
    return (const TileRun *)(run_firsts(boards, board) + boards->setup->base.grid->width + 1);
}

static inline int32_t run_bottom(const RunBoards *boards, const RunBoard *board, int32_t x,
                                 int32_t run) {
    return run == run_firsts(boards, board)[x] ? 0 : runs_of(boards, board)[run - 1].top;
}

// Lists one run, as x << 32 | run, of each group that is large enough. Returns their number.
size_t run_boards_list(RunBoards *boards, const RunBoard *board, uint64_t *moves);
// Plays one of those moves. `after` is another block.
void run_boards_play(RunBoards *boards, const RunBoard *board, uint64_t move, RunBoard *after);

static inline Cell run_move_cell(const RunBoards *boards, const RunBoard *board, uint64_t move) {
    const int32_t x = (int32_t)(move >> 32);
    return (Cell){x, run_bottom(boards, board, x, (int32_t)(move & INT32_MAX))};
}

#endif
