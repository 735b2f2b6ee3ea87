// In a game without a Solver.solutions, the solutions are those that solve/count.h counts.
#include "solve/listing/solutions.h"

#include "base/numeric.h"
#include "search/table.h"
#include "solve/listing/solution_words.h"
#include "solve/walk.h"

// The lines stand one after another in one list of moves.
typedef struct {
    SolutionList list;
    MoveList moves;
    size_t *ends, end_capacity;
    size_t limit;
    bool out_of_memory;
    const Budget *budget;
} LineList;

static bool read_line(SolutionList *list, size_t index, Solution *solution) {
    const LineList *lines = (LineList *)list;
    moves_truncate(&solution->moves, 0);
    for (size_t i = index > 0 ? lines->ends[index - 1] : 0; i < lines->ends[index]; i++)
        if (!moves_add(&solution->moves, moves_get(&lines->moves, i)))
            return false;
    return true;
}

static void free_lines(SolutionList *list) {
    LineList *lines = (LineList *)list;
    moves_free(&lines->moves);
    memory_free(lines->ends);
    memory_free(lines);
}

// Returns true if the search is to go on. It stops at the first line beyond the limit.
static bool add_line(void *context, const MoveList *line) {
    LineList *lines = context;
    hp_solutions_result *summary = &lines->list.summary;
    summary->reached_limit = summary->count == lines->limit;
    if (summary->reached_limit || lines->out_of_memory)
        return false;
    lines->out_of_memory = !memory_reserve(lines->moves.memory, &lines->ends, &lines->end_capacity,
                                           summary->count + 1, sizeof *lines->ends);
    for (size_t i = 0; i < line->count && !lines->out_of_memory; i++)
        lines->out_of_memory = !moves_add(&lines->moves, moves_get(line, i));
    if (!lines->out_of_memory)
        lines->ends[summary->count++] = lines->moves.count;
    return !lines->out_of_memory;
}

// ---- The wins that the game lists

static bool ask_caller(void *context, const SolveResult *so_far) {
    const Budget *budget = ((LineList *)context)->budget;
    return budget->should_stop(budget->context,
                               &(SolveResult){.seconds = so_far->seconds, .nodes = so_far->nodes});
}

static bool take_listed_wins(const Setup *setup, BudgetedRun *budgeted, LineList *lines,
                             hp_error *error) {
    Budget inner = budgeted_run_left(budgeted);
    // The other half is for the list. One thread finds the wins in the same order every time.
    inner.memory_bytes = max_size(inner.memory_bytes / 2, 1);
    budgeted->memory.limit -= min_size(inner.memory_bytes, budgeted->memory.limit - 1);
    inner.threads = 1;
    inner.on_solution = add_line;
    inner.should_stop = inner.should_stop ? ask_caller : NULL;
    inner.context = lines;
    lines->budget = budgeted->budget;
    SolveResult result;
    hp_error failure = {0};
    const bool ended_well =
        list_wins(setup, &inner, &result, &failure) || failure.code == HP_OVER_BUDGET;
    moves_free(&result.moves);
    atomic_fetch_add(&budgeted->run.nodes, result.nodes);
    lines->list.summary.complete =
        result.complete && !lines->list.summary.reached_limit && !lines->out_of_memory;
    return ended_well || fail(error, failure.code, "%s", failure.message);
}

// ---- The winning lines on the referee

typedef struct {
    Walk walk; // The note of a position is the number of lines that were known before it.
    LineList *lines;
    MoveList line;
    TranspositionTable lost; // The positions beyond which no win lies.
} LineFinder;

// Lists the position that was reached if it is won, and otherwise enters it, unless it is lost.
// Returns false if the walk must stop.
static bool reach(LineFinder *finder) {
    Walk *walk = &finder->walk;
    const Outcome outcome = position_outcome(walk->setup, walk_position(walk, walk->depth), NULL);
    if (outcome.value >= walk->setup->thresholds.win_at)
        return walk_copy_line(walk, &finder->line) && add_line(finder->lines, &finder->line);
    if (table_find(&finder->lost, walk_hash(walk)))
        return true;
    *(size_t *)walk_note(walk, walk->depth) = finder->lines->list.summary.count;
    return walk_enter(walk);
}

static bool advance(LineFinder *finder) {
    Walk *walk = &finder->walk;
    const WalkStep step = walk_step(walk);
    if (step != WALK_LEFT)
        return step == WALK_REACHED && reach(finder);
    if (*(size_t *)walk_note(walk, walk->depth) == finder->lines->list.summary.count)
        table_store(&finder->lost, walk->meter, (TableEntry){.hash = walk_hash(walk), .work = 1});
    return true;
}

static void find_winning_lines(const Setup *setup, Meter *meter, LineList *lines) {
    Memory *memory = meter->run->memory;
    LineFinder finder = {.walk = {.setup = setup, .meter = meter, .note_size = sizeof(size_t)},
                         .lines = lines,
                         .line.memory = memory,
                         .lost.most_bytes = memory->limit / 2};
    bool going = walk_open(&finder.walk) && reach(&finder);
    while (going && finder.walk.depth > 0)
        going = advance(&finder);
    lines->list.summary.complete = going;
    table_free(&finder.lost);
    moves_free(&finder.line);
    walk_close(&finder.walk);
}

static SolutionList *list_lines(const Setup *setup, const Keys *options, size_t limit,
                                BudgetedRun *budgeted, Meter *meter, hp_error *error) {
    int is_minimal = false;
    if (!keys_read_choice(options, "minimal", "no, yes", &is_minimal, error))
        return NULL;
    if (is_minimal || keys_find(options, "save")) {
        fail_input(error, 0, "the option '%s' is for a pattern of queues, which %s does not have",
                   is_minimal ? "minimal" : "save", setup->game->name);
        return NULL;
    }
    if (!setup_check_playable(setup, error))
        return NULL;
    LineList *lines = memory_alloc(NULL, 1, sizeof *lines);
    if (!lines) {
        fail_memory(error, NULL);
        return NULL;
    }
    *lines = (LineList){.list = {.read = read_line, .free = free_lines},
                        .moves.memory = &budgeted->memory,
                        .limit = limit > 0 ? limit : HP_USUAL_LIMIT};
    if (!setup->game->solver.list_wins) {
        find_winning_lines(setup, meter, lines);
    } else if (!take_listed_wins(setup, budgeted, lines, error)) {
        free_lines(&lines->list);
        return NULL;
    }
    lines->list.summary.listed = lines->list.summary.count;
    if (setup->thresholds.win_at == ANY_VALUE && lines->moves.count == 0 &&
        lines->list.summary.count > 0)
        set_message(lines->list.summary.note, "a solution ends at its first win, and this goal is "
                                              "met before any move; set the key 'goal'");
    return &lines->list;
}

// ---- Any list

// `find` is NULL for the shared search.
static SolutionList *list_with(FindSolutions *find, const Setup *setup, const Keys *options,
                               BudgetedRun *budgeted, hp_error *error) {
    int64_t limit = 0;
    if (!keys_read_number(options, "limit", 1, INT32_MAX, &limit, error))
        return NULL;
    Meter meter = {.run = &budgeted->run};
    SolutionList *list = find ? find(setup, options, (size_t)limit, &meter, error)
                              : list_lines(setup, options, (size_t)limit, budgeted, &meter, error);
    meter_flush(&meter);
    if (!list)
        return NULL;
    const SolveResult spent = budgeted_run_spent(budgeted);
    list->summary.seconds = spent.seconds;
    list->summary.nodes = spent.nodes;
    solutions_write_headline(&list->summary);
    if (!list->summary.complete && spent.met_memory_limit && !list->summary.note[0])
        set_message(list->summary.note, "the search has met the limit of the option 'memory'");
    if (!atomic_load(&budgeted->memory.system_failed))
        return list;
    list->free(list);
    fail_memory(error, NULL);
    return NULL;
}

SolutionList *list_solutions(const Setup *setup, const Keys *options, BudgetedRun *budgeted,
                             hp_error *error) {
    return list_with(setup->game->solver.solutions, setup, options, budgeted, error);
}

SolutionList *list_setups(const Setup *setup, const Keys *options, BudgetedRun *budgeted,
                          hp_error *error) {
    if (setup->game->solver.setups)
        return list_with(setup->game->solver.setups, setup, options, budgeted, error);
    fail_input(error, setup->line, "%s has no setups", setup->game->name);
    return NULL;
}
