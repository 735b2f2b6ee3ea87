// A game that a person plays.
#include "play/session.h"
#include <string.h>

#include "api/handles.h"
#include "games/registry.h"
#include "reductions/provenance.h"
#include "render/captions.h"
#include "render/terminal.h"

struct hp_player {
    const hp_puzzle *puzzle;
    Player player;
    Skin *skins;
    hp_moves moves; // borrows the player's list
};

hp_player *hp_player_new(const hp_puzzle *puzzle, hp_error *error) {
    hp_player *handle = memory_alloc(NULL, 1, sizeof *handle);
    if (!handle) {
        fail_memory(error, NULL);
        return NULL;
    }
    handle->puzzle = puzzle;
    if (player_open(&handle->player, &puzzle->puzzle, error)) {
        const Picture *picture = play_draw(&handle->player.play);
        if (picture && (handle->skins = palette_dress(picture, origin_filler(&puzzle->puzzle))))
            return handle;
        fail_memory(error, NULL);
    }
    hp_player_free(handle);
    return NULL;
}

void hp_player_free(hp_player *player) {
    if (!player)
        return;
    player_close(&player->player);
    memory_free(player->skins);
    memory_free(player);
}

bool hp_player_input(hp_player *player, hp_gesture gesture, int32_t x, int32_t y, hp_error *error) {
    return player_input(&player->player, gesture, (Cell){x, y}) || fail_memory(error, NULL);
}

bool hp_player_enter(hp_player *player, const hp_moves *moves, hp_error *error) {
    return check_moves_belong(player->puzzle, moves, error) &&
           (player_enter(&player->player, &moves->list) || fail_memory(error, NULL));
}

bool hp_player_suggest(hp_player *player, const hp_moves *moves, hp_error *error) {
    return check_moves_belong(player->puzzle, moves, error) &&
           (player_suggest(&player->player, &moves->list) || fail_memory(error, NULL));
}

void hp_player_look(hp_player *player, hp_player_state *state) {
    const Puzzle *puzzle = &player->puzzle->puzzle;
    const View *view = puzzle->game->view;
    *state = (hp_player_state){.width = puzzle->sheet.grid.width,
                               .height = puzzle->sheet.grid.height,
                               .shape = player->player.play.picture.shape,
                               .is_ruled = player->player.play.picture.is_ruled,
                               .how_to_play = view->how_to_play,
                               .actions = {view->actions[0], view->actions[1]},
                               .joins_cells = view->joins_cells,
                               .takes_numbers = view->takes_numbers};
    Text heading = text_in_buffer(state->heading, sizeof state->heading);
    caption_rules(puzzle, &heading);
    hp_make_printable(state->heading);
    player_describe(&player->player, state);
}

const hp_moves *hp_player_moves(hp_player *player) {
    player->moves = (hp_moves){player->puzzle->puzzle.game->rules, player->player.play.moves};
    return &player->moves;
}

char *hp_player_show(hp_player *player, const hp_show_options *options, hp_error *error) {
    Player *inner = &player->player;
    Picture *picture = play_draw(&inner->play);
    Text text = {.failed = !picture};
    if (picture) {
        picture_mark(picture, &inner->marks);
        for (size_t i = 0; i < inner->hand.count; i++)
            picture_at(picture, inner->hand.cells[i].x, inner->hand.cells[i].y)->marked = true;
        terminal_draw(picture, options, &inner->pointer, &text);
    }
    return text_take(&text, error);
}

bool hp_player_tiles(hp_player *player, hp_tile *tiles, hp_error *error) {
    const Picture *picture = play_draw(&player->player.play);
    if (!picture)
        return fail_memory(error, NULL);
    for (size_t i = 0; i < grid_area(&player->puzzle->puzzle.sheet.grid); i++) {
        const PictureCell cell = picture->cells[i];
        tiles[i] = (hp_tile){cell.symbol, cell.number, cell.fixed, player->player.origins[i]};
    }
    return true;
}

bool hp_player_event_at(const hp_player *player, hp_event_list list, size_t index,
                        hp_event *event) {
    const Hand *hand = &player->player.hand;
    const Events *events = list == HP_MARKS ? &player->player.marks : &player->player.latest;
    if (index >= (list == HP_HAND ? hand->count : events->count))
        return false;
    const Event found = list == HP_HAND ? (Event){.at = hand->cells[index]} : events->items[index];
    *event = (hp_event){(int32_t)found.kind, found.symbol, found.at.x,  found.at.y,
                        found.to.x,          found.to.y,   found.number};
    return true;
}

static hp_skin skin_of(const Skin *own, const char *name) {
    hp_skin skin = {name, "", own->paint->colour, skin_ink(own)};
    memcpy(skin.label, own->label, sizeof skin.label);
    return skin;
}

bool hp_player_skin_at(const hp_player *player, size_t symbol, hp_skin *skin) {
    const Symbols *symbols = &player->puzzle->puzzle.sheet.grid.symbols;
    if (symbol < (size_t)symbols->count)
        *skin = skin_of(&player->skins[symbol], symbols_name(symbols, (Symbol)symbol));
    return symbol < (size_t)symbols->count;
}

bool hp_brush_at(const char *game, size_t index, hp_skin *skin) {
    const Game *found = game_named(span_of(game), 0, NULL);
    Span rest = span_of(found ? found->view->brushes : "");
    Span name = span_take_word(&rest);
    for (; index > 0; index--)
        name = span_take_word(&rest);
    Symbols symbols = symbols_new(NULL);
    Skin *skins =
        found && name.length > 0 && symbols_intern(&symbols, name) != SYMBOL_NONE
            ? palette_dress(&(Picture){.symbols = &symbols, .paints = found->view->paints}, "")
            : NULL;
    if (skins) {
        *skin = skin_of(&skins[1], NULL);
        Text label = text_in_buffer(skin->label, sizeof skin->label);
        text_add_span(&label, name);
    }
    symbols_free(&symbols);
    memory_free(skins);
    return skins != NULL;
}
