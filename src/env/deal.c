#include "env/deal.h"

#include <inttypes.h>
#include <string.h>

#include "puzzle/generate.h"
#include "puzzle/read.h"

// ---- Sources

bool board_source_generate(BoardSource *source, const GenerateRequest *request, const Keys *keys,
                           hp_error *error) {
    source->request = *request;
    source->sample = puzzle_new(NULL);
    if (!puzzle_generate(&source->sample, request, error) ||
        !form_widen(&source->form, source->sample.setup, error))
        return false;
    const Setup *sample = source->sample.setup;
    const QuickDealer *dealer = sample->game->env->dealer;
    const bool chooses_refill = keys_find(keys, "refill") || keys_find(keys, "refill-seed");
    if (dealer && !chooses_refill && !sample->is_level && dealer->can_deal(sample, keys))
        source->dealer = dealer;
    return true;
}

bool board_source_add(BoardSource *source, const Puzzle *puzzle, hp_error *error) {
    assert(!source->sample.setup);
    if (!memory_reserve(NULL, &source->puzzles, &source->puzzle_capacity, source->puzzle_count + 1,
                        sizeof(Puzzle *)))
        return fail_memory(error, NULL);
    source->puzzles[source->puzzle_count++] = puzzle;
    return form_widen(&source->form, puzzle->setup, error);
}

void board_source_close(BoardSource *source) {
    memory_free(source->puzzles);
    puzzle_free(&source->sample);
}

// ---- Boards

void dealt_board_close(DealtBoard *board) {
    puzzle_free(&board->own);
    memory_free(board->numbers);
    memory_free(board->copy);
    memory_free(board->grid.cells);
    text_free(&board->text);
}

// Returns an empty puzzle that belongs to the board.
static Puzzle *renew_own_puzzle(DealtBoard *board) {
    board->basis = NULL;
    puzzle_free(&board->own);
    board->own = puzzle_new(NULL);
    return &board->own;
}

// Makes the board play by a copy of its setup, and returns that. It is NULL if memory ran out.
static Setup *copy_setup(DealtBoard *board) {
    const size_t size = board->setup->game->rules->setup_size;
    if (!board->copy && !(board->copy = memory_alloc(NULL, 1, size)))
        return NULL;
    if (board->setup != board->copy)
        board->setup = memcpy(board->copy, board->setup, size);
    return board->copy;
}

static bool number_symbols(DealtBoard *board, const Setup *setup) {
    const Symbol count = setup->grid->symbols.count;
    if (!memory_reserve(NULL, &board->numbers, &board->numbers_capacity, (size_t)count,
                        sizeof(int32_t)))
        return false;
    write_cell_numbers(setup, board->numbers);
    board->shows_symbols = true;
    for (Symbol symbol = 1; symbol < count; symbol++)
        board->shows_symbols &= board->numbers[symbol] == symbol;
    return true;
}

// Makes the board that of the puzzle. `form` is NULL if no engine may play it.
static bool take_basis(DealtBoard *board, const Puzzle *puzzle, const EnvForm *form,
                       hp_error *error) {
    const Setup *setup = board->setup = puzzle->setup;
    if (board->basis != puzzle && !number_symbols(board, setup))
        return fail_memory(error, NULL);
    board->basis = puzzle;
    const EnvEngine *engine = setup->game->env->engine;
    const bool has_engine = engine && form && form_has_small_cells(form) &&
                            grid_area(setup->grid) == (size_t)count_cells(form->size) &&
                            engine->fits(setup);
    board->engine = has_engine ? engine : NULL;
    if (!has_engine)
        return true;
    Setup *copy = copy_setup(board);
    if (!copy)
        return fail_memory(error, NULL);
    copy->rules = &engine->rules;
    copy->position_size = engine->position_size;
    copy->scratch_size = 0;
    return true;
}

static bool draw_refill_seed(DealtBoard *board, Random *random, hp_error *error) {
    if (!board->setup->refill.endless)
        return true;
    Setup *copy = copy_setup(board);
    if (!copy)
        return fail_memory(error, NULL);
    copy->refill.seed = refill_draw_seed(random);
    return true;
}

bool dealt_board_renew_refill(DealtBoard *board, uint64_t seed, uint64_t index, hp_error *error) {
    Random random = random_stream(seed, index);
    text_free(&board->text);
    return draw_refill_seed(board, &random, error);
}

static bool deal_quickly(DealtBoard *board, const BoardSource *source, Random *random,
                         hp_error *error) {
    const Setup *sample = source->sample.setup;
    if (!take_basis(board, &source->sample, &source->form, error))
        return false;
    if (!board->grid.cells) {
        // The copy shares all but its cells with the sample.
        board->grid = *sample->grid;
        board->grid.cells = memory_alloc(NULL, grid_area(sample->grid), sizeof(Symbol));
    }
    Setup *copy = board->grid.cells ? copy_setup(board) : NULL;
    if (!copy)
        return fail_memory(error, NULL);
    copy->grid = &board->grid;
    const int32_t colours = source->request.colours > 0 ? source->request.colours
                                                        : sample->game->generator.defaults.colours;
    if (!source->dealer->deal(&board->grid, colours, random))
        return fail_input(error, 0, "no board with a legal move was found");
    return draw_refill_seed(board, random, error);
}

static bool generate_deal(const DealtBoard *board, const BoardSource *source, Puzzle *puzzle,
                          hp_error *error) {
    GenerateRequest request = source->request;
    request.seed = board->seed;
    request.index = board->index;
    return puzzle_generate(puzzle, &request, error);
}

bool dealt_board_deal(DealtBoard *board, const BoardSource *source, uint64_t seed, uint64_t index,
                      hp_error *error) {
    Random random = random_stream(seed, index);
    board->seed = seed;
    board->index = index;
    text_free(&board->text);
    if (source->dealer)
        return deal_quickly(board, source, &random, error);
    if (source->puzzle_count == 0)
        return generate_deal(board, source, renew_own_puzzle(board), error) &&
               take_basis(board, &board->own, &source->form, error);
    const Puzzle *listed = source->puzzles[random_next(&random) % source->puzzle_count];
    return take_basis(board, listed, &source->form, error) &&
           (!source->has_fresh_refills || draw_refill_seed(board, &random, error));
}

bool dealt_board_read(DealtBoard *board, const EnvForm *form, Span text, bool needs_referee,
                      hp_error *error) {
    // A tree search restores states of one puzzle again and again.
    if (board->text.length > 0 && span_equal(text_span(&board->text), text) && !needs_referee)
        return true;
    text_free(&board->text);
    Puzzle *puzzle = renew_own_puzzle(board);
    if (!puzzle_read(puzzle, (Lines){.rest = text}, &(hp_read_options){0}, error) ||
        !form_check_holds(form, puzzle->setup, error) ||
        !take_basis(board, puzzle, needs_referee ? NULL : form, error))
        return false;
    text_add_span(&board->text, text);
    return true;
}

// Writes the basis, with the board's own refill seed if that differs.
static bool write_basis(const DealtBoard *board, Text *text, hp_error *error) {
    PuzzleSpec spec = board->basis->spec;
    const Keys *keys = &board->basis->spec.keys;
    spec.keys = (Keys){0};
    bool is_copied = true;
    for (size_t i = 0; is_copied && i < keys->count; i++)
        is_copied = keys_set(&spec.keys, span_of(keys->items[i].name),
                             span_of(keys->items[i].value), 0, error);
    if (is_copied && board->setup->refill.seed != board->basis->setup->refill.seed)
        is_copied =
            keys_printf(&spec.keys, error, "refill-seed", "%" PRIu64, board->setup->refill.seed);
    if (is_copied)
        spec_write(&spec, text);
    keys_free(&spec.keys);
    return is_copied;
}

static bool write_generated(const DealtBoard *board, const BoardSource *source, Text *text,
                            hp_error *error) {
    Puzzle puzzle = puzzle_new(NULL);
    const bool is_made = generate_deal(board, source, &puzzle, error);
    if (is_made)
        spec_write(&puzzle.spec, text);
    puzzle_free(&puzzle);
    return is_made;
}

const Text *dealt_board_text(DealtBoard *board, const BoardSource *source, hp_error *error) {
    Text *text = &board->text;
    if (text->length > 0 && !text->failed)
        return text;
    text_free(text);
    const bool is_written = board->basis == &source->sample
                                ? write_generated(board, source, text, error)
                                : write_basis(board, text, error);
    return is_written && (!text->failed || fail_memory(error, NULL)) ? text : NULL;
}
