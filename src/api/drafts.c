// Reading a board that may not be playable yet.
#include "api/handles.h"
#include "play/scoreboard.h"
#include "puzzle/guess_game.h"
#include "puzzle/read.h"
#include "render/palette.h"

typedef struct {
    hp_draft shown; // It comes first, so that its address is that of the handle.
    Puzzle puzzle;  // The keys, the note and the names of the styles point into it.
} DraftHandle;

hp_game_guess hp_guess_game(hp_cursor file, const hp_read_options *options) {
    return guess_game(lines_at(file), options);
}

static bool list_keys(const Keys *keys, hp_draft *draft) {
    draft->keys = memory_alloc(NULL, keys->count + 1, sizeof *draft->keys);
    for (size_t i = 0; draft->keys && i < keys->count; i++)
        draft->keys[draft->key_count++] = (hp_setting){keys->items[i].name, keys->items[i].value};
    return draft->keys != NULL;
}

// The tiles come from the grid, since a puzzle that is refused has no position.
static bool list_tiles(const Grid *grid, const Game *game, hp_draft *draft) {
    draft->tiles = memory_alloc(NULL, grid_area(grid), sizeof *draft->tiles);
    for (size_t i = 0; draft->tiles && i < grid_area(grid); i++) {
        const Symbol symbol = grid->cells[i];
        int64_t number = 0;
        if (game->syntax.is_numbered)
            span_to_number(span_of(symbols_name(&grid->symbols, symbol)), 1, INT32_MAX, &number);
        const CellFeatures features = grid->features ? grid->features[i] : (CellFeatures){0};
        draft->tiles[i] = (hp_tile){.symbol = number > 0 ? SYMBOL_EMPTY : symbol,
                                    .number = (int32_t)number,
                                    .fixed = number > 0,
                                    .origin = (int32_t)i,
                                    .piece = features.piece,
                                    .hits = features.hits,
                                    .cover = features.cover,
                                    .layers = features.layers};
    }
    return draft->tiles != NULL;
}

static bool list_styles(Symbols *symbols, const View *view, hp_draft *draft) {
    for (Span rest = span_of(view->editor_tiles); rest.length > 0;)
        if (symbols_intern(symbols, span_take_word(&rest)) == SYMBOL_NONE)
            return false;
    TileStyle *styles =
        palette_assign_styles(&(Picture){.symbols = symbols, .colours = view->colours}, "", NULL);
    draft->styles =
        styles ? memory_alloc(NULL, (size_t)symbols->count, sizeof *draft->styles) : NULL;
    for (Symbol symbol = 0; draft->styles && symbol < symbols->count; symbol++)
        draft->styles[draft->style_count++] =
            tile_style_publish(&styles[symbol], symbols_name(symbols, symbol));
    memory_free(styles);
    return draft->styles != NULL;
}

// This adds symbols to the grid, so the puzzle's setup is of no use afterwards.
static bool describe_board(Puzzle *puzzle, const Game *game, hp_draft *draft) {
    Grid *grid = &puzzle->spec.grid;
    draft->width = grid->width;
    draft->height = grid->height;
    draft->shape =
        puzzle->setup && puzzle->setup->is_hexagonal ? HP_SHAPE_HEXAGON : game->view->shape;
    draft->is_ruled = game->view->is_ruled;
    if (game->features != 0)
        draft->features =
            game->features | FEATURE_BIT(HP_FEATURE_HOLE) | FEATURE_BIT(HP_FEATURE_DEALT);
    return list_tiles(grid, game, draft) && list_styles(&grid->symbols, game->view, draft);
}

static bool describe_playable(const Puzzle *puzzle, hp_draft *draft) {
    Text aim = text_in_buffer(draft->aim, sizeof draft->aim);
    scoreboard_write_aim(puzzle->setup, &aim);
    Text text = {0};
    spec_write(&puzzle->spec, &text);
    draft->text = text_take(&text);
    return draft->text != NULL;
}

hp_draft *hp_draft_read(hp_cursor puzzle, const hp_read_options *options, hp_error *error) {
    DraftHandle *handle = new_result(sizeof *handle, error);
    if (!handle)
        return NULL;
    hp_draft *draft = &handle->shown;
    Puzzle *read = &handle->puzzle;
    *read = puzzle_new(NULL);
    const Game *game = puzzle_read_spec(read, lines_at(puzzle), options, &draft->problem);
    const bool is_playable = game && puzzle_open(read, game, &draft->problem) &&
                             setup_check_playable(read->setup, &draft->problem);
    draft->has_odds_only = game && read->setup && game->rules->stands_for_many &&
                           game->rules->stands_for_many(read->setup);
    make_printable(read->spec.note);
    draft->note = read->spec.note;
    if ((!is_playable || describe_playable(read, draft)) &&
        (!game || describe_board(read, game, draft)) && list_keys(&read->spec.keys, draft))
        return draft;
    hp_draft_free(draft);
    fail_memory(error, NULL);
    return NULL;
}

void hp_draft_free(hp_draft *draft) {
    if (!draft)
        return;
    puzzle_free(&((DraftHandle *)draft)->puzzle);
    memory_free(draft->text);
    memory_free(draft->keys);
    memory_free(draft->tiles);
    memory_free(draft->styles);
    memory_free(draft);
}
