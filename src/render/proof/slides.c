#include "render/proof/slides.h"

#include "base/numeric.h"
#include "render/layout/figure_layout.h"
#include "render/layout/figure_paint.h"
#include "render/layout/legend.h"
#include "render/layout/paragraph.h"
#include "render/proof/instance_drawing.h"

// These lengths are in pixels.
enum { WIDTH = 1280, HEIGHT = 720, MARGIN = 36, INNER_WIDTH = WIDTH - 2 * MARGIN };
enum { GAP = 12, MOST_LEGEND_HEIGHT = 60 };

typedef struct {
    Box title, instance, decided, board, side, caption;
    bool has_legend_at_side; // Otherwise the legend is above the board.
} SlideLayout;

static const SlideLayout WIDE_LAYOUT = {.title = {MARGIN, 22, 600, 38},
                                        .instance = {MARGIN, 60, INNER_WIDTH, 42},
                                        .decided = {640, 20, 604, 40},
                                        .board = {MARGIN, 104, 866, 474},
                                        .side = {914, 104, 330, 474},
                                        .caption = {MARGIN, 590, INNER_WIDTH, 118}};
static const SlideLayout TALL_LAYOUT = {.title = {764, 22, 490, 38},
                                        .instance = {764, 60, 490, 60},
                                        .decided = {764, 120, 490, 34},
                                        .board = {20, 16, 724, 688},
                                        .side = {764, 390, 490, 314},
                                        .caption = {764, 160, 490, 224},
                                        .has_legend_at_side = true};

static const Font TITLE_FONT = {.size = 26, .colour = RGB_INK, .is_bold = true};
static const Font INSTANCE_FONT = {.size = 22, .colour = RGB_FAINT_INK};
static const Font DECIDED_FONT = {.size = 20, .colour = 0x005A9E, .is_bold = true};
static const Font BODY_FONT = {.size = 30, .colour = RGB_INK};
static const Font CAPTION_FONT = {.size = 24, .colour = RGB_INK};

typedef struct {
    DisplayList *image;
    const Frames *frames;
    SlideLayout layout;
    PixelSize largest; // The least size that holds the figure of every frame.
} SlideMaker;

static void paint_fitted(Painter *painter, Span text, Font font, Box box) {
    paragraph_paint(painter, text, paragraph_fit_font(text, font, box), box);
}

static void begin_slide(const SlideMaker *maker) {
    Painter *painter = &maker->image->painter;
    const Proof *proof = maker->frames->options.proof;
    char buffer[HP_MESSAGE_SIZE];
    Text text = text_in_buffer(buffer, sizeof buffer);
    text_add(&text, proof->puzzle->setup->game->title);
    if (proof_source_title(proof))
        text_printf(&text, ", from %s", proof_source_title(proof));
    paint_fitted(painter, text_span(&text), TITLE_FONT, maker->layout.title);
    text.length = 0;
    if (!proof->exists || proof->is_declared)
        text_add(&text, maker->frames->options.name);
    else
        proof_write_instance(proof, 0, false, &text);
    paint_fitted(painter, text_span(&text), INSTANCE_FONT, maker->layout.instance);
}

static void end_slide(DisplayList *image) {
    image->painter.draw_shape(
        &image->painter, (Box){0, 0, WIDTH, HEIGHT},
        (ShapeStyle){.fill = NO_FILL, .outline = 0xC3C8CF, .outline_width = 1});
    display_list_end_block(image, (PixelSize){WIDTH, HEIGHT}, BLOCK_IN_ROW);
}

// Shows the question of the first instance, or how a later one follows from the one before.
static void add_instance_slide(SlideMaker maker, size_t index) {
    Painter *painter = &maker.image->painter;
    const Proof *proof = maker.frames->options.proof;
    const Problem *problem = proof_problem_at(proof, index);
    const PixelSize drawing = instance_draw_solved(proof, index, NULL);
    const Box body = {MARGIN, MARGIN, TALL_LAYOUT.board.width - MARGIN, HEIGHT - 2 * MARGIN};
    Box caption = TALL_LAYOUT.caption;
    caption.height = HEIGHT - MARGIN - caption.y;
    char buffer[3000];
    Text text = text_in_buffer(buffer, sizeof buffer);
    maker.layout = TALL_LAYOUT;
    begin_slide(&maker);
    if (drawing.width > 0) {
        begin_fitting(painter, drawing, body);
        instance_draw_solved(proof, index, painter);
        painter->end_scale(painter);
    } else {
        proof_write_instance(proof, index, true, &text);
        paint_fitted(painter, text_span(&text), BODY_FONT, body);
    }
    text.length = 0;
    if (index > 0)
        text_printf(&text, "%s ", proof_idea_at(proof, index));
    text_printf(&text, "%s asks: %s", problem->title, problem->question);
    paint_fitted(painter, text_span(&text), CAPTION_FONT, caption);
    end_slide(maker.image);
}

// Paints the legend at the top of the box, and returns the rest of the box.
static Box paint_legend(const SlideMaker *maker, Box box) {
    const Figure *figure = &maker->frames->scene.board;
    if (legend_height(figure, box.width) > MOST_LEGEND_HEIGHT)
        return box;
    const int32_t height =
        legend_paint(figure, &maker->image->painter, (PixelPoint){box.x, box.y}, box.width);
    return (Box){box.x, box.y + height, box.width, box.height - height};
}

static void add_board_slide(const SlideMaker *maker, Span caption) {
    Painter *painter = &maker->image->painter;
    const Scene *scene = &maker->frames->scene;
    SlideLayout layout = maker->layout;
    begin_slide(maker);
    paint_fitted(painter, text_span(&maker->frames->decided), DECIDED_FONT, layout.decided);
    Box *with_legend = layout.has_legend_at_side ? &layout.side : &layout.board;
    *with_legend = paint_legend(maker, *with_legend);
    scene_paint_side(scene, painter, layout.side);
    // The bottom left corner of the board stays still, however its labels change.
    begin_fitting(painter, maker->largest, layout.board);
    figure_paint(&scene->board, painter,
                 (PixelPoint){0, maker->largest.height - scene->board.size.height});
    painter->end_scale(painter);
    paint_fitted(painter, caption, CAPTION_FONT, layout.caption);
    end_slide(maker->image);
}

// Chooses the layout and the room for the board, and measures the figure of every frame.
static bool plan_slides(SlideMaker *maker, const Frames *opened, FramesOptions *options,
                        hp_error *error) {
    const Figure *start = &opened->scene.board;
    const bool is_tall = start->is_schematic ? start->size.height >= start->size.width
                                             : start->picture->height >= start->picture->width;
    SlideLayout *layout = &maker->layout;
    *layout = is_tall ? TALL_LAYOUT : WIDE_LAYOUT;
    options->style.room =
        (PixelSize){is_tall ? layout->board.width : INNER_WIDTH, layout->board.height};
    Frames frames;
    const Figure *board = &frames.scene.board;
    bool good = frames_open(&frames, opened->steps.moves, options, error);
    bool has_side = board->is_schematic;
    maker->largest = board->size;
    while (good && !board->is_schematic && frames_has_next(&frames)) {
        good = frames_next(&frames, error);
        maker->largest = (PixelSize){max_i32(maker->largest.width, board->size.width),
                                     max_i32(maker->largest.height, board->size.height)};
        has_side |= good && scene_paint_side(&frames.scene, NULL, (Box){0});
    }
    frames_close(&frames);
    if (!is_tall && !has_side)
        layout->board.width = INNER_WIDTH;
    return good;
}

bool slides_add(DisplayList *image, const Frames *opened, hp_error *error) {
    const Proof *proof = opened->options.proof;
    const MoveList *moves = opened->steps.moves;
    FramesOptions options = opened->options;
    Frames frames;
    SlideMaker maker = {.image = image, .frames = &frames};
    if (!plan_slides(&maker, opened, &options, error))
        return false;
    bool good = frames_open(&frames, moves, &options, error);
    for (size_t i = 0; good && proof->exists && moves && i < proof_instance_count(proof); i++)
        if (!proof_instance_is_unchanged(proof, i))
            add_instance_slide(maker, i);
    if (good && (proof->exists || !moves))
        add_board_slide(&maker,
                        span_of(proof->exists ? proof_construction(proof)->teaching->idea : ""));
    while (good && moves && frames_has_next(&frames)) {
        good = frames_next(&frames, error);
        if (good)
            add_board_slide(&maker, text_span(&frames.caption));
    }
    frames_close(&frames);
    return good && (!image->failed || fail_memory(error, NULL));
}

bool slides_add_panels(DisplayList *image, const Panels *panels, const Gadgets *gadgets,
                       hp_error *error) {
    const SlideLayout *layout = &TALL_LAYOUT;
    Painter *painter = &image->painter;
    bool good = true;
    for (size_t i = 0; good && i < panels->count; i++) {
        Figure figure;
        good = close_up_lay_out(&panels->items[i], panels->tile_styles, gadgets, &figure, error);
        if (good) {
            paint_fitted(painter, text_span(&panels->title), TITLE_FONT, layout->title);
            paint_fitted(painter, text_span(&panels->items[i].caption), CAPTION_FONT,
                         layout->caption);
            paint_fitted(painter, text_span(&panels->description), INSTANCE_FONT, layout->side);
            begin_fitting(painter, figure.size, layout->board);
            figure_paint(&figure, painter, (PixelPoint){0, 0});
            painter->end_scale(painter);
            end_slide(image);
        }
        figure_free(&figure);
    }
    return good && (!image->failed || fail_memory(error, NULL));
}
