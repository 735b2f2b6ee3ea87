// The window is always at the left edge here. A sweep from the right works on the mirrored board.
//
// The plan may name known lines as a *guide*. A board then gets a *credit* for the columns that it
// shares with those lines (column_credits.h). A candidate's priority is its expected final score
// plus that credit, less the cost of playing the plan's *held colour*. The plan may also name an
// *incumbent*, which is the line to beat.
#include "games/samegame/sweep/sweep.h"

#include <string.h>

#include "base/numeric.h"
#include "games/samegame/sweep/column_credits.h"
#include "games/samegame/sweep/sweep_levels.h"

enum {
    MAX_WIDTH = 1 << 16,
    SEEN_PER_WIDTH = 128, // The table of seen boards has this many entries for each unit of width.
    MEMO_SIZE = 1 << 12,
    QUEUE_CAPACITY = FORECAST_CACHE_MAX_BATCH, // This many boards go to the net together.
    // A guessed priority is lowered by this many points. It was tuned on generated boards.
    GUESS_PENALTY = 20,
};

// How an expanded position was reached. The opening's position has the index 0.
typedef struct {
    int32_t expected_total; // The score so far plus the points expected to come.
    uint32_t parent;
    BitCell cell; // The move from the parent, on the board as it is without mirroring.
} SweepStep;

// The best score with which a board has been reached in this sweep.
typedef struct {
    uint32_t check; // The low half of the board's hash.
    int32_t score;
} SeenBoard;

// How a move changed the expected total when the net last saw it, in this sweep or an earlier one.
// A move is recognised by its *neighbourhood*, which is its group and the tiles around it.
typedef struct {
    uint32_t check; // The low half of the hash of the move's neighbourhood.
    int32_t change;
} MoveMemo;

// A candidate whose board waits for the net.
typedef struct {
    SweepCandidate candidate;
    // Where the candidate stands in its level with a guessed priority, or NULL if it is not there.
    SweepCandidate *in_level;
    uint32_t level;
    uint64_t neighbourhood; // The hash of its move's neighbourhood.
} QueuedCandidate;

// The end of a line that the sweep has played out.
typedef struct {
    int32_t proxy_score; // It is BIT_LINE_UNFINISHED until there is such a line.
    int32_t rating;
    int tiles_left;
    SweepStep last_step;
} SweepEnding;

struct Sweeper {
    NetEvaluator evaluator;
    Bitboard queued_boards[QUEUE_CAPACITY];
    QueuedCandidate queue[QUEUE_CAPACITY];
    size_t queue_count;
    ColumnCredits credits;
    BitGroup groups[BIT_CELLS]; // The moves of the position that is being expanded.
    MoveMemo memo[MEMO_SIZE];   // A hash table in which a new entry overwrites the old.
    SweepLevels levels;

    // One block holds the arrays that grow with the width, those of `levels` among them.
    Memory *memory;
    char *block;
    size_t block_size;
    Bitboard *boards; // The board of each expanded position.
    SweepStep *steps; // The step to each expanded position.
    SeenBoard *seen;  // A hash table in which a new entry overwrites the old.
    uint32_t expanded_count, seen_size;

    // The remaining fields describe the current sweep.
    const BitPuzzle *puzzle;
    const BitKernel *kernel;
    const ProxyScoring *proxy;
    const SweepPlan *plan;
    // The plan's saved colour is not played while the board has more tiles than this.
    int saved_until_tiles;
    int32_t rating_to_beat; // That of the incumbent, or INT32_MIN without one.
    SweepEnding highest_scoring, highest_rated;
    int last_expanded_tiles; // The tiles of the position that was expanded last.
};

// ---- Memory

Sweeper *sweeper_new(Memory *memory) {
    Sweeper *sweeper = memory_alloc(memory, 1, sizeof *sweeper);
    if (!sweeper)
        return NULL;
    sweeper->memory = memory;
    sweep_levels_init(&sweeper->levels);
    return sweeper;
}

void sweeper_free(Sweeper *sweeper) {
    if (sweeper)
        memory_free(sweeper->block);
    memory_free(sweeper);
}

static size_t level_count_for(int tiles) {
    return SWEEP_PHASES * ((size_t)tiles + 1);
}

static size_t bytes_per_width(int tiles) {
    const size_t level_count = level_count_for(tiles);
    return level_count * (sizeof(Bitboard) + sizeof(SweepStep)) +
           sweep_levels_bytes_per_width(level_count) + SEEN_PER_WIDTH * sizeof(SeenBoard);
}

uint32_t sweep_max_width(size_t bytes, int tiles) {
    if (bytes < sizeof(Sweeper))
        return 0;
    return (uint32_t)min_size((bytes - sizeof(Sweeper)) / bytes_per_width(tiles), MAX_WIDTH);
}

// Divides the block into empty arrays for a sweep of this size. Returns false if memory ran out.
static bool prepare_arrays(Sweeper *sweeper, uint32_t width, int tiles) {
    const size_t needed = width * bytes_per_width(tiles);
    if (needed > sweeper->block_size) {
        memory_free(sweeper->block);
        sweeper->block = memory_alloc(sweeper->memory, needed, 1);
        sweeper->block_size = sweeper->block ? needed : 0;
    }
    if (!sweeper->block)
        return false;
    // The arrays are in the order of their alignments, strictest first.
    const size_t level_count = level_count_for(tiles);
    const size_t max_expanded = level_count * width;
    sweeper->boards = (Bitboard *)sweeper->block;
    char *for_levels = (char *)(sweeper->boards + max_expanded);
    sweep_levels_reset(&sweeper->levels, for_levels, width, level_count);
    sweeper->steps = (SweepStep *)(for_levels + width * sweep_levels_bytes_per_width(level_count));
    sweeper->seen = (SeenBoard *)(sweeper->steps + max_expanded);
    sweeper->seen_size = SEEN_PER_WIDTH * width;
    assert((char *)(sweeper->seen + sweeper->seen_size) == sweeper->block + needed);
    memset(sweeper->seen, 0, sweeper->seen_size * sizeof(SeenBoard));
    return true;
}

// The high half of a hash picks the slot, which leaves the low half for the check.
static size_t slot_of(uint64_t hash, uint32_t table_size) {
    return (size_t)((hash >> 32) * table_size >> 32);
}

static SeenBoard *seen_entry(const Sweeper *sweeper, uint64_t board_hash) {
    return &sweeper->seen[slot_of(board_hash, sweeper->seen_size)];
}

static MoveMemo *memo_entry(Sweeper *sweeper, uint64_t neighbourhood) {
    return &sweeper->memo[slot_of(neighbourhood, MEMO_SIZE)];
}

// ---- Evaluating candidates

static SweepStep step_to(const Sweeper *sweeper, const SweepCandidate *candidate) {
    assert(candidate->parent < sweeper->expanded_count);
    BitCell cell = candidate->cell;
    if (sweeper->plan->from_right) {
        const int last_column = bitboard_width(&sweeper->boards[candidate->parent]) - 1;
        cell = bit_cell_at(last_column - bit_cell_x(cell), bit_cell_y(cell));
    }
    return (SweepStep){.expected_total = candidate->priority - sweep_candidate_steering(candidate),
                       .parent = candidate->parent,
                       .cell = cell};
}

// Scores the line that ends at a candidate without moves, and keeps it if it is the best so far.
static void finish_line(Sweeper *sweeper, const QueuedCandidate *queued) {
    const Bitboard *board = &sweeper->queued_boards[queued - sweeper->queue];
    const int32_t proxy_score =
        queued->candidate.score +
        (int32_t)bit_line_end_score(sweeper->puzzle, &sweeper->proxy->ending, board);
    const int tiles_left = sweep_level_tiles(queued->level);
    const SweepEnding ending = {
        .proxy_score = proxy_score,
        .rating = proxy_score + partial_bonus_points(sweeper->plan->partial_bonus, tiles_left),
        .tiles_left = tiles_left,
        .last_step = step_to(sweeper, &queued->candidate)};
    if (ending.proxy_score > sweeper->highest_scoring.proxy_score)
        sweeper->highest_scoring = ending;
    if (ending.rating > sweeper->highest_rated.rating)
        sweeper->highest_rated = ending;
}

// Gives a queued candidate the priority that follows from its forecast, and remembers what its move
// changed. Returns false if the candidate is not to be expanded, because its line has ended or is
// unlikely to beat the incumbent.
static bool apply_forecast(Sweeper *sweeper, QueuedCandidate *queued, const Forecast *forecast) {
    SweepCandidate *candidate = &queued->candidate;
    if (forecast->has_no_move) {
        finish_line(sweeper, queued);
        return false;
    }
    const SweepPlan *plan = sweeper->plan;
    const ScoreEstimate to_come =
        sweep_plan_estimate(sweeper->proxy, plan, forecast, sweep_level_tiles(queued->level));
    const int32_t expected_total = candidate->score + to_come.expected;
    *memo_entry(sweeper, queued->neighbourhood) =
        (MoveMemo){.check = (uint32_t)queued->neighbourhood,
                   .change = expected_total - sweeper->steps[candidate->parent].expected_total};
    candidate->priority = expected_total + sweep_candidate_steering(candidate);
    const int32_t at_best = candidate->score + to_come.optimistic + candidate->credit.optimistic;
    return at_best > sweeper->rating_to_beat;
}

static void forecast_queue(Sweeper *sweeper, Forecast *forecasts) {
    const size_t count = sweeper->queue_count;
    if (!sweeper->plan->cache) {
        sweeper->kernel->evaluate(&sweeper->evaluator, sweeper->queued_boards, count, forecasts);
        return;
    }
    uint64_t hashes[QUEUE_CAPACITY];
    for (size_t i = 0; i < count; i++)
        hashes[i] = sweeper->queue[i].candidate.hash;
    forecast_cache_evaluate(sweeper->plan->cache, sweeper->kernel, &sweeper->evaluator,
                            sweeper->queued_boards, hashes, count, forecasts);
}

// Evaluates the queued candidates, and puts those that are worth keeping in their levels.
static void flush_queue(Sweeper *sweeper) {
    if (sweeper->queue_count == 0)
        return;
    Forecast forecasts[QUEUE_CAPACITY];
    forecast_queue(sweeper, forecasts);
    for (size_t i = 0; i < sweeper->queue_count; i++) {
        QueuedCandidate *queued = &sweeper->queue[i];
        SweepCandidate *candidate = &queued->candidate;
        if (!apply_forecast(sweeper, queued, &forecasts[i]))
            continue;
        if (!queued->in_level &&
            !sweep_levels_accepts(&sweeper->levels, queued->level, candidate->priority))
            continue;
        candidate->bottom_hash =
            (uint32_t)sweeper->kernel->hash_bottom_rows(&sweeper->queued_boards[i]);
        candidate->counts_hash = (uint8_t)(forecasts[i].tiles[0] * 37 + forecasts[i].tiles[1]);
        candidate->is_eligible = true;
        if (queued->in_level)
            *queued->in_level = *candidate;
        else
            sweep_levels_add(&sweeper->levels, queued->level, candidate);
    }
    sweeper->queue_count = 0;
}

// Returns the place where the board of the next candidate to be queued must be written.
static Bitboard *next_queued_board(Sweeper *sweeper) {
    assert(sweeper->queue_count < QUEUE_CAPACITY);
    return &sweeper->queued_boards[sweeper->queue_count];
}

// Queues a candidate whose board is already in next_queued_board().
static void enqueue(Sweeper *sweeper, QueuedCandidate queued) {
    assert(queued.candidate.hash == sweeper->kernel->hash(next_queued_board(sweeper)));
    sweeper->queue[sweeper->queue_count++] = queued;
    if (sweeper->queue_count == QUEUE_CAPACITY)
        flush_queue(sweeper);
}

// Replaces each guessed priority of a level by the net's. It also withdraws the candidates whose
// board has since been reached with a better score.
static void evaluate_level(Sweeper *sweeper, uint32_t level) {
    const BitKernel *kernel = sweeper->kernel;
    SweepCandidate *candidates = sweep_levels_candidates(&sweeper->levels, level);
    for (uint32_t i = 0; i < sweeper->levels.count[level]; i++) {
        SweepCandidate *candidate = &candidates[i];
        const SeenBoard *seen = seen_entry(sweeper, candidate->hash);
        const bool is_dominated =
            seen->check == (uint32_t)candidate->hash && seen->score > candidate->score;
        if (is_dominated) {
            candidate->is_eligible = false;
            continue;
        }
        if (candidate->is_eligible)
            continue; // The net has seen it already.
        const Bitboard *before = &sweeper->boards[candidate->parent];
        BitGroup group;
        kernel->group_at(before, candidate->cell, &group);
        kernel->remove(before, &group.cells, true, next_queued_board(sweeper));
        const uint64_t neighbourhood = kernel->hash_neighbourhood(before, &group.cells);
        enqueue(sweeper, (QueuedCandidate){.candidate = *candidate,
                                           .in_level = candidate,
                                           .level = level,
                                           .neighbourhood = neighbourhood});
    }
    flush_queue(sweeper);
}

// ---- Expanding positions

// Lists the moves to try in `sweeper->groups`, and returns how many there are.
static size_t list_moves(Sweeper *sweeper, const Bitboard *board, int tiles) {
    const BitKernel *kernel = sweeper->kernel;
    const SweepPlan *plan = sweeper->plan;
    BitGroup *groups = sweeper->groups;
    const int colours = sweeper->puzzle->colours;
    BitGroupFilter filter = {.group_columns = kernel->window_columns(board, colours, plan->window),
                             .colours = colours,
                             .saved_colour =
                                 tiles > sweeper->saved_until_tiles ? plan->saved_colour : 0};
    size_t count = kernel->list_groups(board, filter, groups);
    // The guide played its moves in its own order, so its next move may lie outside the window.
    if (plan->guide.line && column_credits_next_move(&sweeper->credits, kernel, board,
                                                     ~filter.group_columns, &groups[count]))
        count++;
    // If that gives no move, the whole board is tried, and then the saved colour too.
    if (count == 0) {
        filter.group_columns = BIT_ALL_COLUMNS;
        count = kernel->list_groups(board, filter, groups);
    }
    if (count == 0) {
        filter.saved_colour = 0;
        count = kernel->list_groups(board, filter, groups);
    }
    return count;
}

// Records the candidate's board and score. Returns false if that board has already been reached
// with a score at least as good.
static bool record_if_new(Sweeper *sweeper, const SweepCandidate *candidate) {
    SeenBoard *seen = seen_entry(sweeper, candidate->hash);
    if (seen->check == (uint32_t)candidate->hash && seen->score >= candidate->score)
        return false;
    *seen = (SeenBoard){.check = (uint32_t)candidate->hash, .score = candidate->score};
    return true;
}

// Returns the held cost of the child that `from` has in `child_level` by removing this group.
static int16_t held_cost_after(const SweepPlan *plan, const SweepCandidate *from,
                               const BitGroup *group, uint32_t child_level) {
    if (sweep_level_is_after_big_group(child_level))
        return 0;
    const int held_tiles = group->colour == plan->held_colour ? group->size : 0;
    return (int16_t)(from->held_cost + held_tiles * plan->held_tile_cost);
}

// Expands the candidate `from`, whose board and step the caller has stored at the index
// `expanded_count`. Returns the number of boards that it generated, which are the sweep's nodes.
static uint64_t expand(Sweeper *sweeper, uint32_t level, const SweepCandidate *from) {
    const BitKernel *kernel = sweeper->kernel;
    SweepLevels *levels = &sweeper->levels;
    const uint32_t parent = sweeper->expanded_count++;
    const Bitboard *board = &sweeper->boards[parent];
    const int tiles = sweep_level_tiles(level);
    sweeper->last_expanded_tiles = tiles;
    const size_t count = list_moves(sweeper, board, tiles);
    uint64_t generated = 0;
    for (const BitGroup *group = sweeper->groups; group < sweeper->groups + count; group++) {
        assert(group->size >= 2 && group->size <= tiles);
        const bool is_after_big_group =
            sweep_level_is_after_big_group(level) || group->size >= sweeper->plan->big_group_size;
        const uint32_t child_level = sweep_level_of(tiles - group->size, is_after_big_group);
        const int16_t held_cost = held_cost_after(sweeper->plan, from, group, child_level);

        // If the guessed priority is too low for the level, the move is dropped before its board is
        // made. The child's credit is not known until then, so the parent's stands in for it, and
        // the test is repeated afterwards with the child's own.
        const uint64_t neighbourhood = kernel->hash_neighbourhood(board, &group->cells);
        const MoveMemo *memo = memo_entry(sweeper, neighbourhood);
        const bool has_guess = memo->check == (uint32_t)neighbourhood;
        const int32_t guess =
            sweeper->steps[parent].expected_total + memo->change - held_cost - GUESS_PENALTY;
        if (has_guess && !sweep_levels_accepts(levels, child_level, guess + from->credit.expected))
            continue;
        Bitboard *child = next_queued_board(sweeper);
        kernel->remove(board, &group->cells, true, child);
        generated++;
        const ScoreEstimate credit =
            sweeper->plan->guide.line
                ? column_credits_after(&sweeper->credits, board, from->credit, group, child)
                : from->credit;
        if (has_guess && !sweep_levels_accepts(levels, child_level, guess + credit.expected))
            continue;

        // Without a guess the priority means nothing until the net has replaced it.
        const SweepCandidate candidate = {.hash = kernel->hash(child),
                                          .score =
                                              from->score + sweeper->proxy->points[group->size],
                                          .priority = guess + credit.expected,
                                          .credit = credit,
                                          .parent = parent,
                                          .cell = group->cell,
                                          .held_cost = held_cost};
        if (!record_if_new(sweeper, &candidate))
            continue;
        if (has_guess)
            sweep_levels_add(levels, child_level, &candidate);
        else
            enqueue(sweeper, (QueuedCandidate){.candidate = candidate,
                                               .level = child_level,
                                               .neighbourhood = neighbourhood});
    }
    return generated;
}

// Expands the best candidates of a level. Returns false if the run must stop.
static bool expand_level(Sweeper *sweeper, Meter *meter, uint32_t level) {
    enum { EXPANSIONS_PER_CLOCK_CHECK = 16 };
    evaluate_level(sweeper, level);
    const uint32_t count = sweep_levels_choose(&sweeper->levels, level);
    uint64_t nodes = 0;
    for (uint32_t i = 0; i < count; i++) {
        const SweepCandidate *candidate = sweep_levels_chosen(&sweeper->levels, level, i);
        assert(candidate->is_eligible);
        const Bitboard *before = &sweeper->boards[candidate->parent];
        const uint32_t index = sweeper->expanded_count;
        BitGroup group;
        sweeper->kernel->group_at(before, candidate->cell, &group);
        sweeper->kernel->remove(before, &group.cells, true, &sweeper->boards[index]);
        sweeper->steps[index] = step_to(sweeper, candidate);
        nodes += expand(sweeper, level, candidate);
        if ((i + 1) % EXPANSIONS_PER_CLOCK_CHECK == 0 || i + 1 == count) {
            if (!meter_spend(meter, nodes))
                return false;
            nodes = 0;
        }
    }
    return true;
}

// ---- The whole sweep

// Expands the opening's position, and returns the number of nodes, that position included.
static uint64_t expand_root(Sweeper *sweeper, const Opening *opening, uint32_t level) {
    Bitboard *board = &sweeper->boards[0];
    *board = sweeper->plan->from_right ? bitboard_mirrored(&opening->board) : opening->board;
    SweepCandidate root = {.score = opening->line.proxy_score};
    if (sweeper->plan->guide.line)
        root.credit = column_credits_sum(&sweeper->credits, board);
    Forecast forecast;
    sweeper->kernel->evaluate(&sweeper->evaluator, board, 1, &forecast);
    const ScoreEstimate to_come =
        sweep_plan_estimate(sweeper->proxy, sweeper->plan, &forecast, opening->line.tiles_left);
    sweeper->steps[0].expected_total = root.score + to_come.expected;
    return 1 + expand(sweeper, level, &root);
}

static void search_levels(Sweeper *sweeper, Meter *meter, const Opening *opening) {
    const uint32_t root_level = sweep_level_of(opening->line.tiles_left, false);
    bool may_continue = meter_spend(meter, expand_root(sweeper, opening, root_level));
    for (uint32_t level = root_level; may_continue && level-- > 0;) {
        // A queued candidate must reach its level before that level's turn. A move removes at least
        // two tiles, so it is enough to flush the queue after the root, and then whenever the sweep
        // comes to an odd number of tiles. Of the two levels with that number, the one after the
        // big group has its turn first.
        const bool comes_to_odd_tiles =
            sweep_level_tiles(level) % 2 == 1 && sweep_level_is_after_big_group(level);
        if (comes_to_odd_tiles || level + 1 == root_level)
            flush_queue(sweeper);
        if (sweeper->levels.count[level] > 0)
            may_continue = expand_level(sweeper, meter, level);
    }
    flush_queue(sweeper);
}

// Appends to `line` the moves from the opening's position up to and including `last`.
static void append_steps(const Sweeper *sweeper, SweepStep last, BitLine *line) {
    int count = line->count + 1;
    for (uint32_t index = last.parent; index != 0; index = sweeper->steps[index].parent)
        count++;
    assert(count <= BIT_LINE_MAX_MOVES);
    SweepStep step = last;
    for (int i = count - 1; i >= line->count; i--) {
        line->cells[i] = step.cell;
        step = sweeper->steps[step.parent];
    }
    line->count = count;
}

// Returns the opening followed by the ending. If there is none, it returns the line to the position
// that was expanded last.
static BitLine line_of(const Sweeper *sweeper, const Opening *opening, const SweepEnding *ending) {
    BitLine line = opening->line;
    line.proxy_score = ending->proxy_score;
    if (ending->proxy_score != BIT_LINE_UNFINISHED) {
        append_steps(sweeper, ending->last_step, &line);
        line.tiles_left = ending->tiles_left;
    } else if (sweeper->expanded_count > 1) {
        append_steps(sweeper, sweeper->steps[sweeper->expanded_count - 1], &line);
        line.tiles_left = sweeper->last_expanded_tiles;
    }
    return line;
}

bool sweep_search(Sweeper *sweeper, Meter *meter, const BitPuzzle *puzzle,
                  const ProxyScoring *proxy, const Opening *opening, const SweepPlan *plan,
                  SweepLines *lines) {
    assert(proxy_scoring_supports(puzzle->options, puzzle->colours));
    assert(plan->held_tile_cost >= 0 && plan->held_tile_cost <= INT16_MAX / BIT_CELLS);
    assert(plan->width > 0 && plan->width <= MAX_WIDTH && sweeper->queue_count == 0);
    if (!prepare_arrays(sweeper, plan->width, opening->line.tiles_left))
        return false;
    const NetWeights *weights = net_shipped_weights(proxy->purpose);
    if (sweeper->evaluator.weights != weights || sweeper->evaluator.colours != puzzle->colours)
        net_evaluator_init(&sweeper->evaluator, weights, puzzle->colours);
    sweeper->puzzle = puzzle;
    sweeper->kernel = puzzle->kernel;
    sweeper->proxy = proxy;
    sweeper->plan = plan;
    sweeper->saved_until_tiles = puzzle->tiles * 2 / 3;
    sweeper->expanded_count = 0;
    sweeper->rating_to_beat =
        plan->incumbent ? partial_bonus_rating(plan->partial_bonus, plan->incumbent) : INT32_MIN;
    sweeper->highest_scoring = sweeper->highest_rated =
        (SweepEnding){.proxy_score = BIT_LINE_UNFINISHED, .rating = INT32_MIN};
    if (plan->guide.line)
        column_credits_build(&sweeper->credits, &sweeper->evaluator, puzzle, proxy, plan);
    search_levels(sweeper, meter, opening);
    lines->highest_scoring = line_of(sweeper, opening, &sweeper->highest_scoring);
    lines->highest_rated = line_of(sweeper, opening, &sweeper->highest_rated);
    return true;
}
