#include "play/entries.h"

#include "solve/explain.h"

typedef struct {
    EventSink sink;
    MoveList *entries;
    bool failed; // True if memory ran out.
} EntryCollector;

static void collect_entry(EventSink *sink, Event event) {
    EntryCollector *collector = (EntryCollector *)sink;
    if (event.kind == HP_EVENT_APPEARED)
        collector->failed |= !moves_add(collector->entries, (Move){&event.at, 1, event.number});
}

// A typed move may leave out its number, or repeat a clue. So the entries are taken from what the
// moves do. Returns false if memory ran out.
static bool list_entries(const Setup *setup, const MoveList *moves, MoveList *entries) {
    assert(setup->game->view->next_number);
    EntryCollector collector = {.sink = {collect_entry}, .entries = entries};
    Referee referee;
    const bool is_open = referee_open(&referee, setup, NULL);
    if (is_open)
        referee_play_line(&referee, moves, &collector.sink, NULL);
    referee_close(&referee);
    return is_open && !collector.failed;
}

static bool add_range(MoveList *to, const MoveList *from, size_t first, size_t end) {
    for (size_t i = first; i < end; i++)
        if (!moves_add(to, moves_get(from, i)))
            return false;
    return true;
}

// Returns false, and leaves the list as it was, if memory ran out.
static bool remove_entry(MoveList *entries, size_t index) {
    MoveList rest = {0};
    const bool is_removed = add_range(&rest, entries, 0, index) &&
                            add_range(&rest, entries, index + 1, entries->count) &&
                            moves_copy(entries, &rest);
    moves_free(&rest);
    return is_removed;
}

static bool replace_moves(GameState *state, const MoveList *moves) {
    if (!moves_copy(&state->moves, moves))
        return false;
    game_state_rewind(state, moves->count, NULL);
    return true;
}

bool entries_erase(GameState *state, Cell cell, Erasure *erasure) {
    MoveList entries = {0};
    bool is_erased = list_entries(state->puzzle->setup, &state->moves, &entries);
    if (is_erased) {
        size_t index = 0;
        while (!cell_equal(moves_get(&entries, index).cells[0], cell))
            index++;
        *erasure = (Erasure){cell, moves_get(&entries, index).tag, index, entries.count - 1};
        is_erased = remove_entry(&entries, index) && replace_moves(state, &entries);
    }
    moves_free(&entries);
    return is_erased;
}

bool entries_restore(GameState *state, const Erasure *erasure) {
    assert(state->moves.count == erasure->moves_left);
    MoveList entries = {0};
    const bool is_restored =
        add_range(&entries, &state->moves, 0, erasure->index) &&
        moves_add(&entries, (Move){&erasure->cell, 1, erasure->number}) &&
        add_range(&entries, &state->moves, erasure->index, state->moves.count) &&
        replace_moves(state, &entries);
    moves_free(&entries);
    return is_restored;
}

bool entries_find_wrong(const Puzzle *puzzle, const Budget *budget, MoveList *wrong,
                        hp_error *error) {
    assert(budget->start);
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    MoveList kept = {0};
    bool ended_well = list_entries(puzzle->setup, budget->start, &kept) || fail_memory(error, NULL);
    while (ended_well && kept.count > 0) {
        Budget left = budgeted_run_left(&budgeted);
        left.start = &kept;
        Explanation found;
        ended_well = explain_puzzle(puzzle->setup, &puzzle->spec.keys, &left, NULL, &found, error);
        atomic_fetch_add(&budgeted.run.nodes, found.result.nodes);
        if (!ended_well || found.wrong_move == 0)
            break;
        const size_t index = found.wrong_move - 1;
        ended_well = (moves_add(wrong, moves_get(&kept, index)) && remove_entry(&kept, index)) ||
                     fail_memory(error, NULL);
    }
    moves_free(&kept);
    return ended_well;
}
