#include "render/frames.h"

#include "base/numeric.h"
#include "reductions/provenance.h"
#include "render/captions.h"

static size_t choose_stride(const Story *story) {
    // Each figure also reads the whole board, however little of it is drawn.
    enum { READ_CELLS_PER_DRAWN = 200 };
    const size_t cost = figure_cells(&story->figure) +
                        grid_area(story->play.puzzle->setup->grid) / READ_CELLS_PER_DRAWN;
    const size_t figures = max_size(1, story->cell_budget / cost);
    return max_size(1, (story->legal + figures - 1) / figures);
}

bool story_open(Story *story, const Puzzle *puzzle, hp_error *error) {
    GameState *play = &story->play;
    story->marks = event_list_new();
    if ((story->moves && !setup_check_playable(puzzle->setup, error)) ||
        !game_state_open(play, puzzle, NULL, error))
        return false;
    if (story->moves) {
        story->verdict = referee_replay(&play->referee, story->moves, NULL);
        story->legal = verdict_legal_moves(&story->verdict, story->moves);
        referee_restart(&play->referee);
    }
    const Picture *picture = game_state_draw(play);
    if (!picture || !(story->skins = palette_assign_styles(picture, provenance_filler(puzzle))))
        return fail_memory(error, NULL);
    if (!figure_lay_out(&story->figure, picture, story->skins, story->style, error))
        return false;
    story->stride = choose_stride(story);
    return true;
}

void story_close(Story *story) {
    game_state_close(&story->play);
    memory_free(story->skins);
    event_list_free(&story->marks);
    figure_free(&story->figure);
    text_free(&story->caption);
}

// Writing a number where it stands already is a move with nothing to show.
static bool find_step(Story *story, size_t due) {
    for (; story->next < story->legal; story->next++) {
        const Move move = moves_get(story->moves, story->next);
        if (story->next >= due && !game_state_preview(&story->play, move, &story->marks))
            return false;
        if (story->next >= due && story->marks.count > 0)
            return true;
        referee_apply(&story->play.referee, move, NULL, NULL);
    }
    return true;
}

static void mark_step(Story *story, Picture *picture) {
    enum { LONGEST_MOVE = 48 };
    const Game *game = story->play.puzzle->game;
    const Move move = moves_get(story->moves, story->next);
    char buffer[LONGEST_MOVE];
    Text spelt = text_in_buffer(buffer, sizeof buffer);
    game->rules->write_move(move, &spelt);
    text_printf(&story->caption, "move %zu: %s%s", story->next + 1, buffer,
                spelt.length >= sizeof buffer ? "..." : "");
    picture_mark(picture, &story->marks);
    picture->trail = game->view->joins_cells ? move : (Move){0};
}

Decision story_next(Story *story, hp_error *error) {
    const bool is_first = !story->caption.bytes;
    if (!is_first && story->next == story->legal)
        return DECIDED_NO;
    const size_t due = !story->has_steps ? story->legal
                       : is_first        ? 0
                                         : story->next + story->stride;
    Picture *picture = find_step(story, due) ? game_state_draw(&story->play) : NULL;
    story->caption.length = 0;
    text_add(&story->caption, "");
    if (picture && story->next < story->legal)
        mark_step(story, picture);
    else if (story->moves)
        caption_ending(&story->verdict, story->moves->count, &story->caption);
    if (!picture || story->caption.failed) {
        fail_memory(error, NULL);
        return UNDECIDED;
    }
    // Gadgets are drawn on the starting board only, since tiles move away from them.
    FigureStyle style = story->style;
    style.has_path = picture->is_ruled && story->moves;
    style.unfolded |= picture->is_ruled && story->next > 0;
    style.gadgets.count = story->next > 0 ? 0 : style.gadgets.count;
    figure_free(&story->figure);
    return figure_lay_out(&story->figure, picture, story->skins, style, error) ? DECIDED_YES
                                                                               : UNDECIDED;
}

void story_describe(const Story *story, Text *text) {
    const Figure *figure = &story->figure;
    const Key *chain = keys_find(&story->play.puzzle->spec.source, "source-chain");
    caption_rules(story->play.puzzle, text);
    text_add(text, ".");
    if (chain && figure->style.gadgets.count > 0) {
        Span stops = span_of(chain->value);
        const char *joint = " Reduced from ";
        for (Span stop; (stop = span_take_word(&stops)).length > 0; joint = " to ")
            text_printf(text, "%s%.*s", joint, (int)stop.length, stop.start);
        text_add(text, ".");
    }
    const bool has_filler = provenance_filler(story->play.puzzle)[0] != '\0';
    text_add(text, has_filler ? " Pale tiles are filler." : "");
    if (figure->rows.has_bands || figure->columns.has_bands)
        text_printf(text, " A zigzag stands for %smore of the pattern beside it.",
                    has_filler ? "filler, or for " : "");
    if (figure->strip_count > 1)
        text_add(text, figure->strips[1].first.y > 0
                           ? " Each strip goes on at the foot of the next."
                           : " Each strip goes on in the one below.");
    if (story->has_steps && story->stride > 1)
        text_printf(text, " One move in %zu is drawn.", story->stride);
}

int32_t story_paint_legend(const Story *story, Painter *painter, Box room) {
    enum { TILE = 22, LINE = 26, SIZE = 12, MOST_ENTRIES = 40 };
    const Picture *picture = story->figure.picture;
    Point next = {0, 0};
    int32_t entries = 0;
    for (Symbol symbol = 1; !picture->is_ruled && symbol < picture->symbols->count; symbol++) {
        const Span name = span_of(symbols_name(picture->symbols, symbol));
        const TileStyle *skin = &story->skins[symbol];
        if (!skin->label[0] || span_is(name, skin->label) || entries++ >= MOST_ENTRIES)
            continue;
        const int32_t width = TILE + 4 + words_width(name, SIZE);
        if (next.x > 0 && next.x + width > room.width)
            next = (Point){0, next.y + LINE};
        const Box box = {room.x + next.x, room.y + next.y, TILE, TILE};
        tile_paint(painter, box, picture->shape, skin);
        painter->words(painter, (Point){box.x + TILE + 4, box.y + TILE / 2},
                       (Font){SIZE, INK, ALIGN_LEFT, false}, name);
        next.x += width + 12;
    }
    return entries > 0 ? next.y + LINE + 4 : 0;
}
