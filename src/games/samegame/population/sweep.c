#include "games/samegame/population/sweep.h"

#include <string.h>

#include "base/numeric.h"
#include "base/top_k.h"
#include "games/samegame/population/column_credits.h"

enum {
    CANDIDATES_PER_WIDTH = 2,
    SEEN_PER_WIDTH = 128,
    PHASES = 2, // before and after the big group
    QUEUE = 16, // boards that go to the net together
    MEMO_SIZE = 1 << 12,
    FLOOR_PENALTIES = 64,
    // In points; tuned on generated boards.
    GUESS_PENALTY = 20,
    FLOOR_PENALTY = 110,
};

// A candidate's value in the high half and its slot in the low half, so the order is total.
typedef int64_t Rank;

static Rank rank_of(int32_t value, uint32_t slot) {
    return (int64_t)value * ((int64_t)1 << 32) + slot;
}

static int32_t rank_value(Rank rank) {
    return (int32_t)(rank >> 32);
}

static uint32_t rank_slot(Rank rank) {
    return (uint32_t)rank;
}

static bool rank_is_worse(const void *a, const void *b) {
    return *(const Rank *)a < *(const Rank *)b;
}

static const TopKOrder RANK_ORDER = {sizeof(Rank), rank_is_worse};

// A position that waits for its level, as a move from an expanded one.
typedef struct {
    uint64_t hash;
    int32_t score;
    int32_t value;  // the score, the outlook and the credit
    Outlook credit; // from the trail
    uint32_t parent;
    uint32_t floor; // a hash of the bottom rows
    BitCell spot;
    // Until then its value is a guess from the memo; the net sees it only if it lasts to its level.
    bool is_confirmed;
} Candidate;

typedef struct {
    int32_t value; // without the credit
    uint32_t parent;
    BitCell spot; // on the unmirrored board
} Step;

// An entry of a lossy table.
typedef struct {
    uint32_t check;
    int32_t number;
} Note;

// A board on its way to the net.
typedef struct {
    Candidate candidate;
    Candidate *listed; // where it stands with a guessed value; or NULL
    uint32_t level;
    uint64_t surroundings;
} Waiting;

struct Sweeper {
    Evaluator evaluator;
    Bitboard queue[QUEUE];
    Waiting waiting[QUEUE];
    size_t queued;
    Trail trail;
    Group groups[BIT_CELLS];
    // How each move changed the value when it was last tried among the same tiles, in any sweep.
    Note memo[MEMO_SIZE];
    int32_t floor_penalty[FLOOR_PENALTIES];
    uint32_t in_level[PHASES * (BIT_CELLS + 1)];

    // One block holds the arrays that grow with the width.
    Memory *memory;
    char *block;
    size_t block_size;
    Bitboard *boards; // of the expanded positions
    Step *steps;
    uint32_t expanded;
    Candidate *candidates; // `capacity` for each level
    Rank *ranks;
    Rank *chosen;
    Note *seen; // the best score of each board
    Note *floors;
    uint32_t capacity, seen_count;

    // The current search
    const Kernel *kernel;
    const ProxyScoring *proxy;
    const SweepPlan *plan;
    int spared_until;
    bool ended;
    struct {
        int32_t worth;
        Step step;
        bool cleared;
    } best;
};

Sweeper *sweeper_new(Memory *memory) {
    Sweeper *sweeper = memory_alloc(memory, 1, sizeof *sweeper);
    if (!sweeper)
        return NULL;
    sweeper->memory = memory;
    evaluator_start(&sweeper->evaluator, net_shipped_weights());
    for (int alike = 0; alike < FLOOR_PENALTIES; alike++)
        sweeper->floor_penalty[alike] = (int32_t)(FLOOR_PENALTY * portable_log(1 + alike));
    return sweeper;
}

void sweeper_free(Sweeper *sweeper) {
    if (sweeper)
        memory_free(sweeper->block);
    memory_free(sweeper);
}

static size_t levels_for(int tiles) {
    return PHASES * ((size_t)tiles + 1);
}

static size_t bytes_per_width(int tiles) {
    const size_t per_level =
        sizeof(Bitboard) + sizeof(Step) + CANDIDATES_PER_WIDTH * (sizeof(Candidate) + sizeof(Rank));
    return levels_for(tiles) * per_level + sizeof(Rank) +
           (SEEN_PER_WIDTH + 2 * CANDIDATES_PER_WIDTH) * sizeof(Note);
}

uint32_t sweep_max_width(size_t bytes, int tiles) {
    if (bytes < sizeof(Sweeper))
        return 0;
    return (uint32_t)min_size((bytes - sizeof(Sweeper)) / bytes_per_width(tiles), 1 << 16);
}

static bool lay_out(Sweeper *sweeper, uint32_t width, int tiles) {
    const size_t needed = width * bytes_per_width(tiles);
    if (needed > sweeper->block_size) {
        memory_free(sweeper->block);
        sweeper->block = memory_alloc(sweeper->memory, needed, 1);
        sweeper->block_size = sweeper->block ? needed : 0;
    }
    if (!sweeper->block)
        return false;
    const size_t places = levels_for(tiles) * width;
    sweeper->capacity = CANDIDATES_PER_WIDTH * width;
    sweeper->seen_count = SEEN_PER_WIDTH * width;
    sweeper->boards = (Bitboard *)sweeper->block;
    sweeper->candidates = (Candidate *)(sweeper->boards + places);
    sweeper->ranks = (Rank *)(sweeper->candidates + CANDIDATES_PER_WIDTH * places);
    sweeper->chosen = sweeper->ranks + CANDIDATES_PER_WIDTH * places;
    sweeper->steps = (Step *)(sweeper->chosen + width);
    sweeper->seen = (Note *)(sweeper->steps + places);
    sweeper->floors = sweeper->seen + sweeper->seen_count;
    memset(sweeper->seen, 0, sweeper->seen_count * sizeof(Note));
    memset(sweeper->in_level, 0, sizeof sweeper->in_level);
    return true;
}

static Note *note_for(Note *table, uint32_t count, uint64_t hash) {
    return &table[(hash >> 32) * count >> 32];
}

static uint32_t level_of(int tiles, bool after_big_group) {
    return (uint32_t)tiles * PHASES + after_big_group;
}

static bool makes_the_cut(const Sweeper *sweeper, uint32_t level, int32_t value) {
    return sweeper->in_level[level] < sweeper->capacity ||
           value > rank_value(sweeper->ranks[(size_t)level * sweeper->capacity]);
}

static void add_candidate(Sweeper *sweeper, uint32_t level, const Candidate *candidate) {
    Rank *heap = sweeper->ranks + (size_t)level * sweeper->capacity;
    const uint32_t count = sweeper->in_level[level];
    const uint32_t slot = count < sweeper->capacity ? count : rank_slot(heap[0]);
    sweeper->candidates[(size_t)level * sweeper->capacity + slot] = *candidate;
    const Rank rank = rank_of(candidate->value, slot);
    sweeper->in_level[level] =
        (uint32_t)top_k_add(RANK_ORDER, heap, count, sweeper->capacity, &rank);
}

static Step step_to(const Sweeper *sweeper, const Candidate *candidate) {
    BitCell spot = candidate->spot;
    if (sweeper->plan->from_right)
        spot =
            bit_cell_at(bitboard_width(&sweeper->boards[candidate->parent]) - 1 - bit_cell_x(spot),
                        bit_cell_y(spot));
    return (Step){candidate->value - candidate->credit.value, candidate->parent, spot};
}

static void end_line(Sweeper *sweeper, const Candidate *candidate, const Forecast *forecast) {
    int32_t tiles[NET_COLOURS];
    for (int rank = 0; rank < NET_COLOURS; rank++)
        tiles[rank] = forecast->tiles[rank];
    const int32_t worth =
        candidate->score + (int32_t)scoring_end(&sweeper->proxy->ending, tiles, NET_COLOURS);
    if (sweeper->ended && worth <= sweeper->best.worth)
        return;
    sweeper->ended = true;
    sweeper->best.worth = worth;
    sweeper->best.step = step_to(sweeper, candidate);
    sweeper->best.cleared = tiles[0] == 0;
}

static Outlook credit_of(const Sweeper *sweeper, const Bitboard *board) {
    return sweeper->plan->guide.line ? trail_credit(&sweeper->trail, board) : (Outlook){0, 0};
}

// False if the position ends its line, or is not worth going on with.
static bool take_forecast(Sweeper *sweeper, Waiting *waiting, const Forecast *forecast) {
    Candidate *candidate = &waiting->candidate;
    if (forecast->stuck) {
        end_line(sweeper, candidate, forecast);
        return false;
    }
    const SweepPlan *plan = sweeper->plan;
    const Outlook outlook =
        outlook_of(sweeper->proxy, plan, forecast, (int)(waiting->level / PHASES));
    const int32_t value = candidate->score + outlook.value;
    *note_for(sweeper->memo, MEMO_SIZE, waiting->surroundings) =
        (Note){(uint32_t)waiting->surroundings, value - sweeper->steps[candidate->parent].value};
    candidate->value = value + candidate->credit.value;
    return !plan->rival ||
           candidate->score + outlook.hope + candidate->credit.hope > plan->rival->worth;
}

static void forecast_queue(Sweeper *sweeper, Forecast *forecasts) {
    const Kernel *kernel = sweeper->kernel;
    ForecastCache *cache = sweeper->plan->cache;
    if (!cache) {
        kernel->evaluate(&sweeper->evaluator, sweeper->queue, sweeper->queued, forecasts);
        return;
    }
    // All at once, so that their misses of the TLB overlap.
    for (size_t i = 0; i < sweeper->queued; i++)
        forecast_cache_prefetch(cache, sweeper->waiting[i].candidate.hash);
    Bitboard unknown[QUEUE];
    size_t places[QUEUE];
    size_t count = 0;
    for (size_t i = 0; i < sweeper->queued; i++) {
        if (forecast_cache_find(cache, sweeper->waiting[i].candidate.hash, &forecasts[i]))
            continue;
        unknown[count] = sweeper->queue[i];
        places[count++] = i;
    }
    if (count == 0)
        return;
    Forecast fresh[QUEUE];
    kernel->evaluate(&sweeper->evaluator, unknown, count, fresh);
    for (size_t i = 0; i < count; i++) {
        forecast_cache_store(cache, sweeper->waiting[places[i]].candidate.hash, &fresh[i]);
        forecasts[places[i]] = fresh[i];
    }
}

static void evaluate_queue(Sweeper *sweeper) {
    Forecast forecasts[QUEUE];
    forecast_queue(sweeper, forecasts);
    for (size_t i = 0; i < sweeper->queued; i++) {
        Waiting *waiting = &sweeper->waiting[i];
        Candidate *candidate = &waiting->candidate;
        if (!take_forecast(sweeper, waiting, &forecasts[i]) ||
            (!waiting->listed && !makes_the_cut(sweeper, waiting->level, candidate->value)))
            continue;
        candidate->floor = (uint32_t)sweeper->kernel->hash_floor(&sweeper->queue[i]);
        candidate->is_confirmed = true;
        if (waiting->listed)
            *waiting->listed = *candidate;
        else
            add_candidate(sweeper, waiting->level, candidate);
    }
    sweeper->queued = 0;
}

// Its board stands in the queue's next place.
static void enqueue(Sweeper *sweeper, Waiting waiting) {
    sweeper->waiting[sweeper->queued++] = waiting;
    if (sweeper->queued == QUEUE)
        evaluate_queue(sweeper);
}

static size_t list_moves(Sweeper *sweeper, const Bitboard *board, int tiles) {
    const Kernel *kernel = sweeper->kernel;
    GroupFilter filter = {.groups = kernel->sweep_columns(board, sweeper->plan->window),
                          .colours = NET_COLOURS,
                          .saved_colour =
                              tiles > sweeper->spared_until ? sweeper->plan->saved_colour : 0};
    size_t count = kernel->list_groups(board, filter, sweeper->groups);
    // The guide's moves come in its own order, which may lead out of the window.
    count += sweeper->plan->guide.line && trail_next_move(&sweeper->trail, kernel, board,
                                                          ~filter.groups, &sweeper->groups[count]);
    filter.groups = ALL_COLUMNS;
    count = count > 0 ? count : kernel->list_groups(board, filter, sweeper->groups);
    filter.saved_colour = 0;
    return count > 0 ? count : kernel->list_groups(board, filter, sweeper->groups);
}

// The board is the latest in `boards`. Returns how many positions it generated.
static uint64_t expand(Sweeper *sweeper, uint32_t level, const Candidate *from) {
    const Kernel *kernel = sweeper->kernel;
    const uint32_t parent = sweeper->expanded++;
    const Bitboard *board = &sweeper->boards[parent];
    const int tiles = (int)(level / PHASES);
    const size_t count = list_moves(sweeper, board, tiles);
    uint64_t generated = 0;
    for (const Group *group = sweeper->groups; group < sweeper->groups + count; group++) {
        const uint32_t next = level_of(
            tiles - group->size, level % PHASES || group->size >= sweeper->plan->big_group_size);
        const uint64_t surroundings = kernel->hash_around(board, &group->cells);
        const Note *change = note_for(sweeper->memo, MEMO_SIZE, surroundings);
        const bool is_guessed = change->check == (uint32_t)surroundings;
        const int32_t guess = sweeper->steps[parent].value + change->number - GUESS_PENALTY;
        if (is_guessed && !makes_the_cut(sweeper, next, guess + from->credit.value))
            continue;
        Bitboard *child = &sweeper->queue[sweeper->queued];
        kernel->remove(board, &group->cells, true, child);
        generated++;
        const Outlook credit = credit_of(sweeper, child);
        if (is_guessed && !makes_the_cut(sweeper, next, guess + credit.value))
            continue;
        const Candidate candidate = {.hash = kernel->hash(child),
                                     .score = from->score + sweeper->proxy->points[group->size],
                                     .value = guess + credit.value,
                                     .credit = credit,
                                     .parent = parent,
                                     .spot = group->spot};
        Note *seen = note_for(sweeper->seen, sweeper->seen_count, candidate.hash);
        if (seen->check == (uint32_t)candidate.hash && seen->number >= candidate.score)
            continue;
        *seen = (Note){(uint32_t)candidate.hash, candidate.score};
        if (is_guessed)
            add_candidate(sweeper, next, &candidate);
        else
            enqueue(sweeper, (Waiting){candidate, NULL, next, surroundings});
    }
    return generated;
}

static int32_t count_floor(Sweeper *sweeper, uint32_t floor) {
    const uint32_t size = 2 * sweeper->capacity;
    uint32_t at = (uint32_t)((uint64_t)floor * size >> 32);
    while (sweeper->floors[at].number > 0 && sweeper->floors[at].check != floor)
        at = at + 1 < size ? at + 1 : 0;
    sweeper->floors[at].check = floor;
    return sweeper->floors[at].number++;
}

// Replaces each guess by the net's value, drops the boards that were since reached with a better
// score, and ranks the rest, best first. Returns how many those are.
static uint32_t settle_level(Sweeper *sweeper, uint32_t level) {
    const Kernel *kernel = sweeper->kernel;
    Candidate *candidates = sweeper->candidates + (size_t)level * sweeper->capacity;
    Rank *ranks = sweeper->ranks + (size_t)level * sweeper->capacity;
    for (Candidate *listed = candidates; listed < candidates + sweeper->in_level[level]; listed++) {
        const Note *seen = note_for(sweeper->seen, sweeper->seen_count, listed->hash);
        const bool is_outdone =
            seen->check == (uint32_t)listed->hash && seen->number > listed->score;
        listed->is_confirmed &= !is_outdone;
        if (is_outdone || listed->is_confirmed)
            continue;
        const Bitboard *before = &sweeper->boards[listed->parent];
        Group group;
        kernel->group_at(before, listed->spot, &group);
        kernel->remove(before, &group.cells, true, &sweeper->queue[sweeper->queued]);
        enqueue(sweeper,
                (Waiting){*listed, listed, level, kernel->hash_around(before, &group.cells)});
    }
    evaluate_queue(sweeper);
    uint32_t count = 0;
    for (uint32_t slot = 0; slot < sweeper->in_level[level]; slot++)
        if (candidates[slot].is_confirmed)
            top_k_push(RANK_ORDER, ranks, count++, &(Rank){rank_of(candidates[slot].value, slot)});
    top_k_sort(RANK_ORDER, ranks, count);
    return count;
}

// The bottom rows decide how a game ends, so a candidate loses points for each better one that has
// the same. Returns how many it put in `chosen`, best first.
static uint32_t choose(Sweeper *sweeper, uint32_t level) {
    const Rank *ranks = sweeper->ranks + (size_t)level * sweeper->capacity;
    const uint32_t ranked = settle_level(sweeper, level);
    memset(sweeper->floors, 0, 2 * sizeof(Note) * sweeper->capacity);
    uint32_t count = 0;
    for (uint32_t i = 0; i < ranked; i++) {
        const uint32_t slot = rank_slot(ranks[i]);
        const Candidate *candidate = &sweeper->candidates[(size_t)level * sweeper->capacity + slot];
        const int32_t alike = min_i32(count_floor(sweeper, candidate->floor), FLOOR_PENALTIES - 1);
        const Rank rank = rank_of(candidate->value - sweeper->floor_penalty[alike], slot);
        const uint32_t width = sweeper->plan->width;
        if (top_k_accepts(RANK_ORDER, sweeper->chosen, count, width, &rank))
            count = (uint32_t)top_k_add(RANK_ORDER, sweeper->chosen, count, width, &rank);
    }
    top_k_sort(RANK_ORDER, sweeper->chosen, count);
    return count;
}

static bool expand_level(Sweeper *sweeper, Meter *meter, uint32_t level) {
    enum { EXPANSIONS_PER_CLOCK_CHECK = 16 };
    const uint32_t count = choose(sweeper, level);
    uint64_t nodes = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Candidate *candidate =
            &sweeper->candidates[(size_t)level * sweeper->capacity + rank_slot(sweeper->chosen[i])];
        const Bitboard *before = &sweeper->boards[candidate->parent];
        Group group;
        sweeper->kernel->group_at(before, candidate->spot, &group);
        sweeper->kernel->remove(before, &group.cells, true, &sweeper->boards[sweeper->expanded]);
        sweeper->steps[sweeper->expanded] = step_to(sweeper, candidate);
        nodes += expand(sweeper, level, candidate);
        if ((i + 1) % EXPANSIONS_PER_CLOCK_CHECK == 0 || i + 1 == count) {
            if (!meter_spend(meter, nodes))
                return false;
            nodes = 0;
        }
    }
    return true;
}

static void append_steps(const Sweeper *sweeper, Step last, BitLine *line) {
    int count = line->count + 1;
    for (uint32_t at = last.parent; at != 0; at = sweeper->steps[at].parent)
        count++;
    for (int i = count - 1; i >= line->count; i--, last = sweeper->steps[last.parent])
        line->cells[i] = last.spot;
    line->count = count;
}

static void search(Sweeper *sweeper, Meter *meter, const Opening *opening) {
    sweeper->boards[0] =
        sweeper->plan->from_right ? bitboard_mirrored(&opening->board) : opening->board;
    Forecast forecast;
    const Candidate root = {.score = opening->line.worth,
                            .credit = credit_of(sweeper, sweeper->boards)};
    sweeper->kernel->evaluate(&sweeper->evaluator, sweeper->boards, 1, &forecast);
    sweeper->steps[0].value =
        root.score + outlook_of(sweeper->proxy, sweeper->plan, &forecast, opening->tiles).value;
    const uint32_t top = level_of(opening->tiles, false);
    bool going = meter_spend(meter, 1 + expand(sweeper, top, &root));
    for (uint32_t level = top; going && level-- > 0;) {
        // A move takes two tiles or more, so boards may wait while the next count is expanded.
        if (level % (2 * PHASES) == 2 * PHASES - 1 || level + 1 == top)
            evaluate_queue(sweeper);
        going = sweeper->in_level[level] == 0 || expand_level(sweeper, meter, level);
    }
    evaluate_queue(sweeper);
}

bool sweep_search(Sweeper *sweeper, Meter *meter, const BitPuzzle *puzzle,
                  const ProxyScoring *proxy, const Opening *opening, const SweepPlan *plan,
                  BitLine *line) {
    if (!lay_out(sweeper, plan->width, opening->tiles))
        return false;
    sweeper->kernel = puzzle->kernel;
    sweeper->proxy = proxy;
    sweeper->plan = plan;
    sweeper->spared_until = puzzle->tiles * 2 / 3;
    sweeper->expanded = 0;
    sweeper->ended = false;
    if (plan->guide.line)
        trail_lay(&sweeper->trail, &sweeper->evaluator, puzzle, proxy, plan);
    search(sweeper, meter, opening);

    *line = opening->line;
    line->worth = sweeper->ended ? sweeper->best.worth : INT32_MIN;
    line->cleared = sweeper->ended && sweeper->best.cleared;
    if (sweeper->ended)
        append_steps(sweeper, sweeper->best.step, line);
    else if (sweeper->expanded > 1)
        append_steps(sweeper, sweeper->steps[sweeper->expanded - 1], line);
    return true;
}
