// Puzzles and their moves as an image or a replay.
#include "api/handles.h"
#include "print/raster.h"
#include "reductions/provenance.h"
#include "render/html/replay.h"
#include "render/layout/step_image.h"
#include "render/svg.h"

// The cells that the steps of one puzzle may draw.
enum { IMAGE_CELLS = 40000, REPLAY_CELLS = 1000000 };

struct hp_album {
    hp_album_options options;
    Page page;
    Text html;
    size_t puzzles, for_print;
    char title[HP_NAME_SIZE];
};

hp_album *hp_album_new(const hp_album_options *options, hp_error *error) {
    hp_album *album = memory_alloc(NULL, 1, sizeof *album);
    if (album)
        *album = (hp_album){.options = *options, .page = page_new()};
    else
        fail_memory(error, NULL);
    return album;
}

void hp_album_free(hp_album *album) {
    if (!album)
        return;
    page_free(&album->page);
    text_free(&album->html);
    memory_free(album);
}

bool hp_album_add(hp_album *album, const hp_puzzle *puzzle, const hp_moves *moves,
                  hp_verdict *verdict, hp_error *error) {
    const hp_album_options *options = &album->options;
    Gadgets gadgets = {0};
    if (!check_moves_belong(puzzle, moves, error) ||
        !origin_find_gadgets(&puzzle->puzzle, &gadgets, error))
        return false;
    const bool is_grid = hp_answers_with_grid(puzzle);
    const bool has_steps = moves && (!is_grid || options->steps || options->as_replay);
    Story story = {.name = hp_puzzle_name(puzzle),
                   .moves = moves ? &moves->list : NULL,
                   .style = {.gadgets = {gadgets.items, gadgets.count},
                             .unfolded = options->unfolded,
                             .is_small = has_steps && !options->as_replay,
                             .for_print = is_grid && !has_steps && gadgets.count == 0},
                   .has_steps = has_steps,
                   .cell_budget = options->as_replay ? REPLAY_CELLS : IMAGE_CELLS};
    const bool added = story_open(&story, &puzzle->puzzle, error) &&
                       (options->as_replay ? replay_add(&album->html, &story, error)
                                           : poster_add(&album->page, &story, error));
    if (added && moves)
        *verdict = story.verdict;
    Text title = text_in_buffer(album->title, sizeof album->title);
    text_add(&title, album->puzzles++ == 0 ? story.name : "puzzles");
    album->for_print += story.style.for_print;
    story_close(&story);
    memory_free(gadgets.items);
    return added;
}

static bool is_for_print(const hp_album *album) {
    return album->for_print == album->puzzles;
}

static Point flow(hp_album *album) {
    const double upright = 0.73;
    const double flat = 1.4;
    return page_flow(&album->page, is_for_print(album) ? upright : flat);
}

char *hp_album_write(hp_album *album, hp_error *error) {
    if (album->options.as_replay) {
        replay_end(&album->html);
        return text_take(&album->html, error);
    }
    Text text = {0};
    Svg svg = svg_begin(&text, flow(album), is_for_print(album), span_of(album->title));
    page_paint(&album->page, &svg.painter);
    svg_end(&svg);
    return text_take(&text, error);
}

bool hp_album_paint(hp_album *album, hp_bitmap *bitmap, hp_error *error) {
    Raster raster;
    if (!raster_open(&raster, flow(album), error))
        return false;
    page_paint(&album->page, &raster.painter);
    *bitmap = raster.bitmap;
    return true;
}
