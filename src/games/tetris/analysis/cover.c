// Counts the queues that can build some given pieces, in any order.
#include <string.h>

#include "base/numeric.h"
#include "games/tetris/analysis/analysis.h"
#include "games/tetris/analysis/question.h"
#include "games/tetris/solver/tilings/tester.h"

_Static_assert((int)TETRIS_MOST_BUILT <= (int)AREA_MOST_PIECES, "the pieces fit in an area");

// The pieces of one puzzle, or their mirror image, as placements.
typedef struct {
    BoardCopy board;
    Area area;
    Placement placements[AREA_MOST_PIECES];
    Tiling tiling;
    QueueSet failing; // For the table, the queues that cannot build them.
} Build;

// ---- From moves to placements

static Pose mirror_pose(Pose pose, int32_t width) {
    static const Piece MIRRORED[PIECES] = {PIECE_I, PIECE_O, PIECE_T, PIECE_Z,
                                           PIECE_S, PIECE_L, PIECE_J};
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    for (int i = 0; i < PIECE_CELLS; i++)
        cells[i].x = width - 1 - cells[i].x;
    const bool has_shape = pose_of_cells(MIRRORED[pose.piece], cells, &pose);
    assert(has_shape);
    (void)has_shape;
    return pose;
}

static void mirror_board(Grid *grid) {
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t left = 0, right = grid->width - 1; left < right; left++, right--) {
            const Symbol symbol = *grid_at(grid, left, y);
            *grid_at(grid, left, y) = *grid_at(grid, right, y);
            *grid_at(grid, right, y) = symbol;
        }
    }
}

// Returns the row of the outline that is row `y` of the game, from which the full rows have gone.
static int32_t starting_row(const Outline *outline, int32_t y) {
    const RowBits full_row = ((RowBits)1 << outline->width) - 1;
    for (int32_t row = 0; row <= y && row < AREA_MOST_ROWS; row++)
        y += (outline->filled[row] | outline->required[row]) == full_row;
    return y;
}

// Adds the piece's cells to the outline, and returns its rows. It returns 0 if they are not free.
static RowSet add_piece(Outline *outline, Pose pose, int32_t ceiling) {
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (!cell_is_inside(cells[i], outline->width, ceiling))
            return 0;
        cells[i].y = starting_row(outline, cells[i].y);
    }
    RowSet rows = 0;
    for (const Cell *cell = cells; cell < cells + PIECE_CELLS; cell++) {
        if (cell->y >= ceiling ||
            (outline->filled[cell->y] | outline->required[cell->y]) >> cell->x & 1)
            return 0;
        outline->required[cell->y] |= (RowBits)1 << cell->x;
        outline->height = max_i32(outline->height, cell->y + 1);
        rows |= (RowSet)1 << cell->y;
    }
    return rows;
}

static bool open_build(Build *build, const TetrisSetup *setup, bool is_mirrored,
                       const StackRules *rules, hp_error *error) {
    Outline outline = {.width = setup->width, .height = count_used_rows(setup->base.grid)};
    if (setup->build_count == 0)
        return fail_input(
            error, setup->base.line,
            "there are no pieces to build; expected a fumen that locks a piece on each "
            "page, or moves in the key 'build'");
    if (outline.height > AREA_MOST_ROWS)
        return fail_input(error, setup->base.line, "the stack has %d rows; the limit is %d",
                          outline.height, AREA_MOST_ROWS);
    if (!board_copy_open(&build->board, setup, AREA_MOST_ROWS, NULL))
        return fail_memory(error, NULL);
    if (is_mirrored)
        mirror_board(&build->board.grid);
    for (int32_t y = 0; y < outline.height; y++)
        for (int32_t x = 0; x < outline.width; x++)
            outline.filled[y] |= (RowBits)(*grid_at(&build->board.grid, x, y) != SYMBOL_EMPTY) << x;
    const int32_t ceiling =
        setup->lines == TETRIS_ANY_LINES ? AREA_MOST_ROWS : min_i32(setup->lines, AREA_MOST_ROWS);
    Pose poses[AREA_MOST_PIECES];
    RowSet rows[AREA_MOST_PIECES];
    for (size_t i = 0; i < setup->build_count; i++) {
        poses[i] = is_mirrored ? mirror_pose(setup->build[i], setup->width) : setup->build[i];
        rows[i] = add_piece(&outline, poses[i], ceiling);
        if (!rows[i])
            return fail_input(error, setup->base.line,
                              "piece %zu, the %c, lies on a filled cell, or outside the %d columns "
                              "and %d rows in play",
                              i + 1, PIECE_LETTERS[setup->build[i].piece], setup->width, ceiling);
    }
    area_open(&build->area, &outline);
    build->tiling = (Tiling){.area = &build->area, .count = setup->build_count};
    for (size_t i = 0; i < setup->build_count; i++) {
        build->placements[i] = area_placement(&build->area, rules, poses[i], rows[i]);
        build->tiling.placements[i] = &build->placements[i];
    }
    return true;
}

// ---- Counting

static bool has_same_rules(const TetrisSetup *a, const TetrisSetup *b) {
    return a->width == b->width && a->soft_drop == b->soft_drop && a->has_hold == b->has_hold &&
           memcmp(a->kicks.turns, b->kicks.turns, sizeof a->kicks.turns) == 0 &&
           a->pattern.length == b->pattern.length &&
           a->pattern.alternatives == b->pattern.alternatives &&
           memcmp(a->pattern.draws, b->pattern.draws,
                  a->pattern.length * a->pattern.alternatives * sizeof(PatternDraw)) == 0;
}

typedef struct {
    Cover *cover;
    Meter *meter;
    Build *builds;
    QueueGraph queues;
    TilingTester tester;
} CoverCounter;

static bool open_builds(CoverCounter *counter, hp_error *error) {
    const Cover *cover = counter->cover;
    const TetrisSetup *first = tetris_setup(cover->setups[0].setup);
    StackRules rules;
    bool is_open = stack_rules_open(&rules, first, 0, NULL) || fail_memory(error, NULL);
    size_t most_pieces = 0;
    for (size_t i = 0; is_open && i < cover->result->count; i++) {
        const TetrisSetup *setup = tetris_setup(cover->setups[cover->mirrors ? i / 2 : i].setup);
        is_open = (has_same_rules(first, setup) ||
                   fail_input(error, 0,
                              "the setups cannot be taken together, since their widths, queues or "
                              "rules differ")) &&
                  open_build(&counter->builds[i], setup, cover->mirrors && i % 2, &rules, error);
        most_pieces = max_size(most_pieces, setup->build_count);
    }
    if (most_pieces > first->queue_length)
        set_message(cover->result->note, "the setup has %zu pieces, and the queue has only %zu",
                    most_pieces, first->queue_length);
    stack_rules_close(&rules);
    return is_open &&
           open_whole_queues(&counter->queues, first, most_pieces, counter->meter, error);
}

// Counts the queues that can build any of these. Returns false if the budget ran out, or after a
// fault.
static bool count_builders(CoverCounter *counter, Build *builds, size_t count, uint64_t *success,
                           hp_error *fault) {
    TilingTester *tester = &counter->tester;
    Run *run = counter->meter->run;
    tester_open(tester, &builds->board.setup, &counter->queues, run->memory, run);
    for (size_t i = 0; i < count && tester_is_sound(tester); i++)
        order_graph_add(&tester->orders, &builds[i].tiling, NULL);
    if (count == 1)
        tester_confirm_every_move(tester, &builds->area);
    *success = (uint64_t)served_count(&tester->served);
    if (count == 1 && counter->cover->csv) {
        tester->orders.failed |=
            !queue_set_open(&builds->failing, (size_t)counter->queues.count, run->memory);
        tester_solve_queues(tester, &builds->failing);
    }
    const bool is_counted =
        tester_is_sound(tester) && meter_spend(counter->meter, tester->orders.steps);
    *fault = tester->replayer.fault;
    tester_close(tester);
    return is_counted;
}

// ---- The table

// A spreadsheet would take a name that starts with one of these for a formula.
static void write_csv_name(Text *text, const char *name, const char *suffix) {
    const bool is_quoted = strpbrk(name, ",\"") != NULL;
    text_printf(text, ",%s%s", is_quoted ? "\"" : "",
                name[0] && strchr("=+-@", name[0]) ? "'" : "");
    for (; *name; name++)
        text_repeat(text, *name, *name == '"' ? 2 : 1);
    text_printf(text, "%s%s", suffix, is_quoted ? "\"" : "");
}

static void write_table(const CoverCounter *counter) {
    const Cover *cover = counter->cover;
    Text *text = &cover->csv->text;
    text_add(text, "sequence");
    for (size_t i = 0; i < cover->result->count; i++)
        write_csv_name(text, cover->setups[cover->mirrors ? i / 2 : i].name,
                       cover->mirrors && i % 2 ? "#mirror" : "");
    text_add(text, "\n");
    for (int64_t queue = 0; queue < counter->queues.count && text_stream_goes_on(cover->csv);
         queue++) {
        queue_graph_write(&counter->queues, queue, text);
        for (size_t i = 0; i < cover->result->count; i++)
            text_add(text, queue_set_has(&counter->builds[i].failing, (size_t)queue) ? ",X" : ",O");
        text_add(text, "\n");
    }
}

static bool count_all(CoverCounter *counter, hp_error *error) {
    hp_cover_result *result = counter->cover->result;
    if (counter->cover->csv && counter->queues.count > MAX_QUEUES)
        return fail_input(error, 0, "the pattern has too many queues for a table; the limit is %d",
                          MAX_QUEUES);
    hp_error fault = {0};
    result->total = (uint64_t)counter->queues.count;
    result->complete = counter->queues.count > 0;
    for (size_t i = 0; result->complete && i < result->count; i++)
        result->complete =
            count_builders(counter, &counter->builds[i], 1, &result->successes[i], &fault);
    result->any = result->successes[0];
    if (result->complete && result->count > 1)
        result->complete =
            count_builders(counter, counter->builds, result->count, &result->any, &fault);
    if (result->complete && counter->cover->csv)
        write_table(counter);
    return fault.code == HP_OK || fail(error, fault.code, "%s", fault.message);
}

bool tetris_cover(Cover *cover, Meter *meter, hp_error *error) {
    if (!check_question(tetris_setup(cover->setups[0].setup), error))
        return false;
    for (size_t i = 0; i < cover->setup_count; i++)
        if (!check_is_no_shape(tetris_setup(cover->setups[i].setup), error))
            return false;
    CoverCounter counter = {
        .cover = cover,
        .meter = meter,
        .builds = memory_alloc(meter->run->memory, cover->result->count, sizeof(Build))};
    const bool ended_well =
        !counter.builds || (open_builds(&counter, error) && count_all(&counter, error));
    for (size_t i = 0; counter.builds && i < cover->result->count; i++) {
        board_copy_close(&counter.builds[i].board);
        queue_set_close(&counter.builds[i].failing);
    }
    queue_graph_close(&counter.queues);
    memory_free(counter.builds);
    return ended_well;
}
