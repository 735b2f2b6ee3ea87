#include "games/tetris/analysis/question.h"

#include <string.h>

#include "base/numeric.h"

void write_multiset(Multiset pieces, Text *text) {
    for (const char *letter = PLAYERS_PIECE_LETTERS; *letter; letter++)
        text_repeat(text, *letter, (size_t)multiset_count(pieces, piece_of_letter(*letter)));
}

bool read_piece_option(const Keys *options, const char *name, unsigned *pieces, hp_error *error) {
    const Key *key = keys_find(options, name);
    *pieces = 0;
    for (const char *c = key ? key->value : ""; *c; c++)
        if (!strchr(", []", *c))
            *pieces |= 1U << piece_of_letter(*c);
    return !key || (*pieces != 0 && !(*pieces >> NO_PIECE)) ||
           fail_input(error, 0, "the option '%s' cannot be %s; expected letters of " PIECE_LETTERS,
                      name, quote(span_of(key->value)).text);
}

void write_saved_pieces(unsigned pieces, char letters[HP_MOST_SAVES]) {
    _Static_assert((int)PIECES < (int)HP_MOST_SAVES, "the string fits");
    for (const char *letter = PLAYERS_PIECE_LETTERS; *letter; letter++)
        if (pieces >> piece_of_letter(*letter) & 1)
            *letters++ = *letter;
    *letters = '\0';
}

bool check_question(const TetrisSetup *setup, hp_error *error) {
    if (setup->queue_length == 0)
        return fail_input(
            error, 0,
            "this puzzle has no queue; expected a pattern such as '*p7' in the key 'queue'");
    return setup->width <= STACK_MOST_COLUMNS ||
           fail_input(error, 0, "a pattern of queues needs a board of at most %d columns",
                      STACK_MOST_COLUMNS);
}

bool open_whole_queues(QueueGraph *queues, const TetrisSetup *setup, size_t most_pieces,
                       Meter *meter, hp_error *error) {
    const QueueRules rules = {.length = setup->queue_length,
                              .dealt_depth = most_pieces + setup->has_hold,
                              .has_hold = setup->has_hold};
    return !queue_graph_open(queues, setup->pattern, rules, meter->run->memory, meter) ||
           queues->count < INT64_MAX ||
           fail_input(error, 0, "the pattern has too many queues to count; expected a shorter one");
}

// ---- Perfect clears

bool has_spare_piece(const PerfectClearSearch *search, char *note) {
    if (!search->setup->has_hold)
        return reject(note, "no piece can be saved without hold");
    return search->queues.rules.length > search->pieces ||
           reject(note, "no piece can be saved, since a clear takes all %zu of the queue",
                  search->pieces);
}

// Lists the queues of a board that no queue can clear, cut as if its empty cells could be filled.
static bool open_hopeless_queues(PerfectClearSearch *search) {
    const TetrisSetup *setup = search->setup;
    const TetrisPosition *start = perfect_clear_start(search);
    const int64_t empty = (int64_t)(setup->lines - start->cleared) * setup->width - start->filled;
    const QueueRules rules = perfect_clear_queue_rules(search, (size_t)(empty / PIECE_CELLS));
    return queue_graph_open(&search->queues, setup->pattern, rules, search->meter->run->memory,
                            search->meter);
}

bool check_is_no_shape(const TetrisSetup *setup, hp_error *error) {
    return !setup->has_shape ||
           fail_input(error, setup->base.line,
                      "this board has the marks * and ? of a shape to fill, so it has only setups");
}

ClearQuestion open_clear_question(PerfectClearSearch *search, const TetrisSetup *setup,
                                  const Keys *options, Meter *meter, char *note, hp_error *error) {
    const bool is_open = perfect_clear_open(search, setup, meter);
    if (!check_question(setup, error) || !check_is_no_shape(setup, error) ||
        !read_piece_option(options, "save", &search->saves, error))
        return CLEAR_REFUSED;
    if (setup->lines == TETRIS_ANY_LINES) {
        fail_input(error, 0, "odds and solutions need a number of lines in the key 'lines'");
        return CLEAR_REFUSED;
    }
    if (!is_open)
        return CLEAR_OVER_BUDGET;
    const bool may_clear = perfect_clear_next_lines(search);
    const bool has_begun = may_clear ? perfect_clear_begin(search) : open_hopeless_queues(search);
    if (search->queues.count > MAX_QUEUES) {
        fail_input(error, 0, "the pattern has too many queues; the limit is %d", MAX_QUEUES);
        return CLEAR_REFUSED;
    }
    if (!has_begun)
        return CLEAR_OVER_BUDGET;
    if (!may_clear)
        tetris_may_be_won(&setup->base, NULL, note);
    return may_clear && (search->saves == 0 || has_spare_piece(search, note)) ? CLEAR_OPEN
                                                                              : CLEAR_IMPOSSIBLE;
}

// ---- Other boards

bool board_copy_open(BoardCopy *copy, const TetrisSetup *setup, int32_t height, Memory *memory) {
    const Grid *grid = setup->base.grid;
    *copy = (BoardCopy){.setup = *setup,
                        .grid = {.width = grid->width, .height = height, .symbols = grid->symbols}};
    copy->grid.cells = memory_alloc(memory, grid_area(&copy->grid), sizeof(Symbol));
    if (!copy->grid.cells)
        return false;
    memcpy(copy->grid.cells, grid->cells,
           min_size(grid_area(grid), grid_area(&copy->grid)) * sizeof(Symbol));
    copy->setup.base.grid = &copy->grid;
    copy->setup.height = height;
    copy->setup.lines = TETRIS_ANY_LINES;
    tetris_set_sizes(&copy->setup);
    return true;
}

void board_copy_close(BoardCopy *copy) {
    memory_free(copy->grid.cells);
    copy->grid.cells = NULL;
}

int32_t count_used_rows(const Grid *grid) {
    size_t end = grid_area(grid);
    while (end > 0 && grid->cells[end - 1] == SYMBOL_EMPTY)
        end--;
    return (int32_t)((end + (size_t)grid->width - 1) / (size_t)grid->width);
}
