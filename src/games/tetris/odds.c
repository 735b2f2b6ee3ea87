// Works out the odds of a perfect clear: how many of a pattern's queues can clear the board. Each
// queue is first cut to the pieces that a clear can use, and queues that are then alike count once.
#include "base/numeric.h"
#include "games/tetris/solver/perfect_clear.h"

// Adds the letters of one queue to the text, and a newline.
static void add_queue(Text *text, QueuePattern pattern, size_t length, size_t number) {
    text_repeat(text, '\n', length + 1);
    if (text->failed)
        return;
    // All but the last newline are overwritten, first with the pieces and then with their letters.
    char *letters = text->bytes + text->length - length - 1;
    pattern_queue(pattern, length, (int64_t)number, (uint8_t *)letters);
    for (size_t i = 0; i < length; i++)
        letters[i] = PIECE_LETTERS[(uint8_t)letters[i]];
}

// Lists the queues that fail, if the caller wants them. `searched` is NULL if all queues fail
// without a search.
static void list_failures(Odds *odds, QueuePattern pattern, size_t length, const Queues *searched) {
    if (!odds->failures || !odds->complete || odds->success == odds->total)
        return;
    for (size_t queue = 0; queue < odds->total && !odds->failures->failed; queue++)
        if (!searched || queues_is_unsolved(searched, queue))
            add_queue(odds->failures, pattern, length, queue);
}

// Gives the odds where they need no search: the board is clear already, or no queue can clear it.
static void decide_without_search(const TetrisSetup *setup, int64_t empty, Odds *odds) {
    odds->complete = true;
    odds->success = empty == 0 ? odds->total : 0;
    tetris_may_be_won(&setup->base, NULL, odds->note);
}

// `length` is what the queues are cut to, and `empty` counts the cells that a clear must fill.
static bool search_queues(PerfectClearSearch *search, int64_t empty, size_t length, Odds *odds,
                          hp_error *error) {
    const TetrisSetup *setup = search->setup;
    odds->total = (uint64_t)pattern_count(setup->pattern, length);
    if (empty == 0 || !perfect_clear_next_lines(search)) {
        decide_without_search(setup, empty, odds);
        list_failures(odds, setup->pattern, length, NULL);
        return true;
    }
    odds->complete = false;
    odds->success = 0;
    if (!perfect_clear_begin(search))
        return true;
    const Queues *queues = &search->queues;
    assert(queues->count == odds->total);
    odds->complete = perfect_clear_decide(search);
    odds->success = odds->total - queues->unsolved_count;
    if (queues->fault.code != HP_OK)
        return fail(error, HP_INTERNAL, "%s", queues->fault.message);
    list_failures(odds, setup->pattern, length, queues);
    return true;
}

// `setup` is the search's own, in which several patterns are replaced by the list of their queues.
static bool work_out_odds(PerfectClearSearch *search, TetrisSetup *setup, Odds *odds,
                          hp_error *error) {
    const TetrisPosition *start = perfect_clear_start(search);
    const int64_t empty = (int64_t)(setup->lines - start->cleared) * setup->width - start->filled;
    const size_t length = queues_usable_length(setup, (size_t)(empty / PIECE_CELLS));
    if (pattern_count(setup->pattern, length) > MAX_QUEUES)
        return fail_input(error, 0, "the pattern has too many queues; the limit is %d", MAX_QUEUES);
    if (setup->pattern.alternatives == 1)
        return search_queues(search, empty, length, odds, error);
    Meter *meter = search->meter;
    uint8_t *list = pattern_list(&setup->pattern, length, meter);
    odds->complete = false;
    const bool done = list ? search_queues(search, empty, length, odds, error)
                           : run_stopped(meter->run) || fail_memory(error, meter->run->memory);
    memory_free(list);
    return done;
}

bool tetris_odds(const Setup *base, Meter *meter, Odds *odds, hp_error *error) {
    const TetrisSetup *setup = tetris_setup(base);
    if (setup->queue_length == 0)
        return fail_input(
            error, 0,
            "this puzzle has no queue; expected a pattern such as '*p7' in the key 'queue'");
    if (setup->lines == TETRIS_ANY_LINES || setup->width > STACK_MOST_COLUMNS)
        return fail_input(error, 0, "odds need a number of lines, and at most %d columns",
                          STACK_MOST_COLUMNS);
    PerfectClearSearch search;
    TetrisSetup copy = *setup;
    const bool done = perfect_clear_open(&search, &copy, meter)
                          ? work_out_odds(&search, &copy, odds, error)
                          : fail_memory(error, meter->run->memory);
    perfect_clear_close(&search);
    return done;
}
