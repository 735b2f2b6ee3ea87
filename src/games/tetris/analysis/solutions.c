// Lists the different perfect clears of a board, and finds a minimal set of them.
#include "games/tetris/analysis/analysis.h"
#include "games/tetris/analysis/export.h"
#include "games/tetris/analysis/tiling_results.h"
#include "search/set_cover/set_cover.h"

// ---- The minimal set

// Works out how many queues each chosen solution serves together with those before it.
static void count_together(TilingResults *results, const IndexLists *served,
                           const SetCover *cover) {
    QueueSet unserved;
    if (queue_set_open(&unserved, (size_t)results->queues.count, results->memory))
        results->together = memory_alloc(results->memory, cover->size, sizeof(int64_t));
    for (size_t i = 0, kept = 0; results->together && i < served->count; i++) {
        if (!cover->is_chosen[i])
            continue;
        FOR_EACH_INDEX (queue, served, i)
            queue_set_remove(&unserved, *queue, 1);
        results->together[kept++] = results->queues.count - (int64_t)unserved.count;
    }
    queue_set_close(&unserved);
}

// Without the budget for better, the set is that of the solutions which were first to serve a
// queue. Its lower bound follows from the most queues that one solution serves, if all are known.
static void keep_minimal_set(TilingResults *results, Meter *meter) {
    hp_solutions_result *summary = &results->list.summary;
    TilingList *tilings = &results->tilings;
    if (tilings->count == 0)
        return;
    const uint64_t most_served = (uint64_t)tiling_list_at(tilings, 0)->queues;
    summary->lower_bound =
        summary->complete ? (size_t)((summary->success + most_served - 1) / most_served) : 1;
    IndexLists served = {0};
    SetCover cover = {.is_chosen = memory_alloc(results->memory, tilings->count, sizeof(bool))};
    const bool has_cover =
        cover.is_chosen &&
        tiling_results_list_queues(results, tilings->count, &served, meter->run) &&
        set_cover_find(&served, (size_t)results->queues.count, &cover, meter);
    if (has_cover)
        count_together(results, &served, &cover);
    if (has_cover && summary->complete && cover.lower_bound > summary->lower_bound)
        summary->lower_bound = cover.lower_bound;
    size_t kept = 0;
    for (size_t i = 0; i < tilings->count; i++)
        if (has_cover ? cover.is_chosen[i] : tiling_list_at(tilings, i)->solved_new_queue)
            tiling_list_copy(tilings, kept++, i);
    tilings->count = kept;
    summary->complete &= summary->lower_bound == kept;
    index_lists_close(&served);
    memory_free(cover.is_chosen);
}

// ---- All the solutions

// A board that is clear already has one solution, which has no pieces.
static void list_empty_solution(TilingResults *results, PerfectClearSearch *search) {
    results->tilings = tiling_list_new(&results->area, 0, results->memory);
    results->list.summary.complete = perfect_clear_decide(search);
    int64_t example = 0;
    while (example < search->queues.count && queue_set_has(&search->unsolved, (size_t)example))
        example++;
    if (example == search->queues.count)
        return;
    ListedTiling *entry = tiling_list_add(&results->tilings, &(Tiling){.area = &results->area});
    results->list.summary.complete &= entry != NULL;
    if (entry)
        *entry = (ListedTiling){.queues = (int64_t)perfect_clear_count_solved(search),
                                .example = example,
                                .solved_new_queue = true};
}

// The results take over the search's queues.
static bool find_solutions(TilingResults *results, PerfectClearSearch *search, size_t limit,
                           hp_error *error) {
    const TetrisSetup *setup = search->setup;
    if (search->pieces > AREA_MOST_PIECES || setup->lines > AREA_MOST_ROWS)
        return fail_input(error, 0,
                          "this clear takes %zu pieces in %d lines; solutions are listed for at "
                          "most %d pieces and %d lines",
                          search->pieces, setup->lines, AREA_MOST_PIECES, AREA_MOST_ROWS);
    results->queues = search->queues;
    if (!board_copy_open(&results->board, setup, setup->lines, results->memory) ||
        !perfect_clear_open_area(search, &results->area) ||
        !multiset_table_open(&results->multisets, &results->queues, search->pieces, search->pieces,
                             search->meter))
        return true;
    results->board.setup.lines = setup->lines;
    bool is_sound = true;
    if (search->pieces == 0)
        list_empty_solution(results, search);
    else
        is_sound =
            tiling_results_search(results, &search->unsolved, limit, search->meter->run, error);
    results->list.summary.success = perfect_clear_count_solved(search);
    return is_sound;
}

SolutionList *tetris_solutions(const Setup *base, const Keys *options, size_t limit, Meter *meter,
                               hp_error *error) {
    int is_minimal = false;
    TilingResults *results = keys_read_choice(options, "minimal", "no, yes", &is_minimal, error)
                                 ? tiling_results_new(meter->run->memory, error)
                                 : NULL;
    if (!results)
        return NULL;
    export_attach(results);
    hp_solutions_result *summary = &results->list.summary;
    PerfectClearSearch search;
    const ClearQuestion question =
        open_clear_question(&search, tetris_setup(base), options, meter, summary->note, error);
    summary->complete = question == CLEAR_IMPOSSIBLE;
    const bool is_sound =
        question != CLEAR_REFUSED &&
        (question != CLEAR_OPEN || find_solutions(results, &search, is_minimal ? 1 : limit, error));
    results->queues = search.queues;
    search.queues = (QueueGraph){0};
    perfect_clear_close(&search);
    results->lacks_solutions = !summary->complete;
    write_saved_pieces(search.saves, summary->saving);
    summary->is_minimal = is_minimal;
    summary->found = results->tilings.count;
    if (is_sound && is_minimal)
        keep_minimal_set(results, meter);
    if (is_minimal && limit > 0 && limit < results->tilings.count)
        set_message(summary->note,
                    "a minimal set is listed whole, whatever the option 'limit' says");
    return tiling_results_finish(results, is_minimal ? 0 : limit, is_sound, error);
}
