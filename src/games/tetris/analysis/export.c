// The headings of the CSV files are those that solution-finder writes, since scripts look for them.
// docs/solution-finder.md translates them.
#include "games/tetris/analysis/export.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "games/tetris/formats/fumen_codec.h"

#define FUMEN_LINK "http://fumen.zui.jp/?"

typedef struct {
    TilingResults *results;
    size_t count; // The number of solutions that are listed.
    TextStream *stream;
    Text *text; // That of the stream.
} Exporter;

static Multiset pieces_at(const Exporter *exporter, size_t index) {
    const Tiling tiling = tiling_list_get(&exporter->results->tilings, index);
    return tiling_pieces(&tiling);
}

// Makes the reader's order graph that of one tiling, with all its orders. A lack of memory makes
// the text fail.
static void load(const Exporter *exporter, size_t index) {
    const Tiling tiling = tiling_list_get(&exporter->results->tilings, index);
    exporter->text->failed |= !tester_load(&exporter->results->reader, &tiling, NULL);
}

// ---- Fumens

static FumenField field_of(const Exporter *exporter, size_t index) {
    const SolutionList *list = &exporter->results->list;
    Tile tiles[FUMEN_WIDTH * FUMEN_HEIGHT];
    list->draw(list, index, tiles);
    FumenField field = {0};
    for (int32_t i = 0; i < FUMEN_WIDTH * list->size.height; i++) {
        const char *name = symbols_name(&exporter->results->board.grid.symbols, tiles[i].symbol);
        const bool is_stack = tiles[i].symbol != SYMBOL_EMPTY && tiles[i].number == 0;
        field.rows[i / FUMEN_WIDTH][i % FUMEN_WIDTH] =
            fumen_block((char)(is_stack ? '#' : name[0]));
    }
    return field;
}

// Adds a fumen of one page, which has the solution in colour and its pieces as the comment.
static void write_picture(const Exporter *exporter, size_t index) {
    char letters[AREA_MOST_PIECES + 1];
    Text comment = text_in_buffer(letters, sizeof letters);
    write_multiset(pieces_at(exporter, index), &comment);
    const FumenField field = field_of(exporter, index);
    fumen_write_page(NULL, &field, text_span(&comment), exporter->text, NULL);
}

static bool write_pages(const Exporter *exporter) {
    const TilingResults *results = exporter->results;
    FumenField before;
    for (size_t i = 0; i < exporter->count && text_stream_goes_on(exporter->stream); i++) {
        const ListedTiling *entry = tiling_list_at(&results->tilings, i);
        char buffer[200];
        Text comment = text_in_buffer(buffer, sizeof buffer);
        write_multiset(pieces_at(exporter, i), &comment);
        text_printf(&comment, ": %" PRId64 "/%" PRId64 " queues", entry->queues,
                    results->queues.count);
        if (results->list.summary.clear_lines > 0)
            text_printf(&comment, ", of which %" PRId64 " clear", entry->clears);
        const FumenField field = field_of(exporter, i);
        fumen_write_page(i > 0 ? &before : NULL, &field, text_span(&comment), exporter->text, NULL);
        before = field;
    }
    text_add(exporter->text, exporter->count > 0 ? "\n" : "");
    return true;
}

// ---- Lists of queues

typedef struct {
    ServedVisitor visitor;
    const QueueGraph *queues;
    TextStream *stream;
    int64_t count;
} QueueWriter;

static bool write_start(ServedVisitor *visitor, const ServedStart *start) {
    QueueWriter *writer = (QueueWriter *)visitor;
    for (int64_t i = 0; i < start->count && text_stream_goes_on(writer->stream); i++) {
        text_add(&writer->stream->text, writer->count++ > 0 ? ";" : "");
        queue_graph_write(writer->queues, start->first + i, &writer->stream->text);
    }
    return text_stream_goes_on(writer->stream);
}

// Adds the queues that the reader's order graph serves.
static void write_served(TilingResults *results, TextStream *stream) {
    QueueWriter writer = {{write_start}, &results->queues, stream, 0};
    served_visit(&results->reader.served, NULL, &writer.visitor);
    stream->text.failed |= !tester_is_sound(&results->reader);
}

static bool write_queues(SolutionList *list, size_t index, TextStream *stream) {
    TilingResults *results = (TilingResults *)list;
    // A setup also serves the queues of the other tilings that have its picture.
    if (list->summary.are_setups) {
        tester_load_group(&results->reader, &results->alike, &results->pictures,
                          tiling_list_at(&results->tilings, index)->picture, &results->multisets);
    } else {
        const Tiling tiling = tiling_list_get(&results->tilings, index);
        tester_load(&results->reader, &tiling, &results->multisets);
    }
    write_served(results, stream);
    return text_stream_goes_on(stream);
}

// ---- A row for each solution

// The different orders of a solution's pieces.
typedef struct {
    ServedVisitor visitor;
    Text all;
    size_t count;
} OrderCollector;

static bool collect_order(ServedVisitor *visitor, const ServedStart *start) {
    OrderCollector *collector = (OrderCollector *)visitor;
    text_add(&collector->all, collector->count++ > 0 ? ";" : "");
    for (size_t i = 0; i < start->played; i++)
        text_repeat(&collector->all, PIECE_LETTERS[start->pieces[i]], 1);
    return !collector->all.failed;
}

// Keeps those of the orders that some queue of the pattern allows, and returns their number.
static size_t filter_orders(TilingTester *reader, Span orders, Text *allowed) {
    size_t count = 0;
    while (orders.length > 0) {
        const Span letters = span_take_until(&orders, ';');
        uint8_t order[AREA_MOST_PIECES];
        for (size_t i = 0; i < letters.length; i++)
            order[i] = (uint8_t)piece_of_letter(letters.start[i]);
        order_graph_set_order(&reader->orders, order, letters.length);
        if (served_count(&reader->served) == 0)
            continue;
        text_add(allowed, count++ > 0 ? ";" : "");
        text_add_span(allowed, letters);
    }
    return count;
}

// The orders of a solution are the queues that it serves without hold, out of all there are.
static void write_solution_row(const Exporter *exporter, size_t index,
                               const QueueGraph *any_order) {
    TilingTester *reader = &exporter->results->reader;
    Text *text = exporter->text;
    OrderCollector orders = {.visitor = {collect_order}, .all.memory = exporter->results->memory};
    Text allowed = {.memory = exporter->results->memory};
    Served in_any_order = {.orders = &reader->orders, .queues = any_order};
    load(exporter, index);
    served_visit(&in_any_order, NULL, &orders.visitor);
    served_close(&in_any_order);
    const size_t allowed_count =
        orders.all.failed ? 0 : filter_orders(reader, text_span(&orders.all), &allowed);
    text->failed |= orders.all.failed || allowed.failed;
    text_add(text, FUMEN_LINK);
    write_picture(exporter, index);
    text_add(text, ",");
    write_multiset(pieces_at(exporter, index), text);
    text_printf(text, ",%zu,%zu,%" PRId64 ",%s,%s,", allowed_count, orders.count,
                tiling_list_at(&exporter->results->tilings, index)->queues,
                allowed.bytes ? allowed.bytes : "", orders.all.bytes ? orders.all.bytes : "");
    write_queues(&exporter->results->list, index, exporter->stream);
    text_add(text, "\n");
    text_free(&orders.all);
    text_free(&allowed);
}

static bool write_by_solution(const Exporter *exporter) {
    text_add(exporter->text, "テト譜,使用ミノ,対応ツモ数 (対地形&パターン),対応ツモ数 (対地形),"
                             "対応ツモ数 (対パターン),ツモ (対地形&パターン),ツモ (対地形),"
                             "ツモ (対パターン)\n");
    bool has_room = true;
    for (size_t i = 0; has_room && i < exporter->count && text_stream_goes_on(exporter->stream);
         i++) {
        const size_t count = tiling_list_at(&exporter->results->tilings, i)->count;
        const Multiset pieces = pieces_at(exporter, i);
        PatternDraw draws[AREA_MOST_PIECES] = {0};
        for (size_t place = 0; place < count; place++)
            for (Piece piece = 0; piece < PIECES; piece++)
                draws[place].pieces |= (uint8_t)((multiset_count(pieces, piece) > 0) << piece);
        QueueGraph any_order;
        has_room = queue_graph_open(&any_order, (QueuePattern){draws, count, 1},
                                    (QueueRules){.length = count, .dealt_depth = count},
                                    exporter->results->memory, NULL);
        if (has_room)
            write_solution_row(exporter, i, &any_order);
        queue_graph_close(&any_order);
    }
    return has_room;
}

static bool write_by_setup(const Exporter *exporter) {
    text_add(exporter->text, "テト譜,使用ミノ,手順数\n");
    for (size_t i = 0; i < exporter->count && text_stream_goes_on(exporter->stream); i++) {
        text_add(exporter->text, FUMEN_LINK);
        write_picture(exporter, i);
        text_add(exporter->text, ",");
        write_multiset(pieces_at(exporter, i), exporter->text);
        load(exporter, i);
        text_printf(exporter->text, ",%" PRId64 "\n",
                    order_graph_count_paths(&exporter->results->reader.orders));
    }
    exporter->text->failed |= exporter->results->reader.orders.failed;
    return true;
}

// Each move is its piece, its rotation and its centre in the game, as in J,R,3,3.
static bool write_by_moves(const Exporter *exporter) {
    for (size_t i = 0; i < exporter->count && text_stream_goes_on(exporter->stream); i++) {
        const Tiling tiling = tiling_list_get(&exporter->results->tilings, i);
        Pose poses[AREA_MOST_PIECES];
        tiling_poses(&tiling, &exporter->results->reader.orders.rules, poses);
        for (size_t move = 0; move < tiling.count; move++)
            text_printf(exporter->text, "%s%c,%c,%d,%d", move > 0 ? ";" : "",
                        PIECE_LETTERS[poses[move].piece], "0R2L"[poses[move].rotation],
                        poses[move].centre.x, poses[move].centre.y);
        text_add(exporter->text, "\n");
    }
    return true;
}

// ---- A row for each queue, or for each multiset of pieces

static void write_pictures(const Exporter *exporter, const IndexLists *lists, size_t list) {
    FOR_EACH_INDEX (index, lists, list) {
        text_add(exporter->text, index > list_begin(lists, list) ? ";" : "");
        write_picture(exporter, *index);
    }
}

static void write_queue_row(const Exporter *exporter, const IndexLists *solutions, size_t queue) {
    const QueueGraph *queues = &exporter->results->queues;
    Text *text = exporter->text;
    queue_graph_write(queues, (int64_t)queue, text);
    Multiset dealt = 0;
    for (size_t i = 1; !text->failed && i <= queues->rules.length; i++)
        dealt += multiset_of(piece_of_letter(text->bytes[text->length - i]));
    // Its solutions differ in the one piece that they leave over, if they leave any.
    Piece left_over[PIECES];
    size_t count = 0;
    unsigned seen = 0;
    FOR_EACH_INDEX (index, solutions, queue) {
        const Piece piece = multiset_first(dealt - pieces_at(exporter, *index));
        if (!text->failed && !(seen >> piece & 1))
            left_over[count++] = piece;
        seen |= 1U << piece;
    }
    text_printf(text, ",%zu,", list_length(solutions, queue));
    for (size_t i = 0; i < count; i++) {
        text_add(text, i > 0 ? ";" : "");
        write_multiset(dealt - multiset_of(left_over[i]), text);
    }
    text_add(text, ",");
    for (size_t i = 0; i < count; i++) {
        text_add(text, i > 0 ? ";" : "");
        write_multiset(multiset_of(left_over[i]), text);
    }
    text_add(text, ",");
    write_pictures(exporter, solutions, queue);
    text_add(text, "\n");
}

static bool write_by_queue(const Exporter *exporter) {
    const TilingResults *results = exporter->results;
    IndexLists served;
    IndexLists solutions = {0};
    const bool has_room =
        tiling_results_list_queues(results, exporter->count, &served, NULL) &&
        index_lists_transpose(&solutions, (size_t)results->queues.count, &served, results->memory);
    if (has_room)
        text_add(exporter->text, "ツモ,対応地形数,使用ミノ,未使用ミノ,テト譜\n");
    for (size_t queue = 0;
         has_room && queue < solutions.count && text_stream_goes_on(exporter->stream); queue++)
        write_queue_row(exporter, &solutions, queue);
    index_lists_close(&served);
    index_lists_close(&solutions);
    return has_room;
}

static Hash128 hash_pieces(const Tiling *tiling) {
    const Multiset pieces = tiling_pieces(tiling);
    return hash_bytes(&pieces, sizeof pieces);
}

static bool write_by_pieces(const Exporter *exporter) {
    TilingResults *results = exporter->results;
    Text *text = exporter->text;
    IndexLists groups;
    const bool has_room =
        tiling_list_group(&results->tilings, exporter->count, hash_pieces, &groups);
    if (has_room)
        text_add(text, "使用ミノ,対応地形数,対応ツモ数 (対パターン),テト譜,ツモ (対パターン)\n");
    for (size_t group = 0;
         has_room && group < groups.count && text_stream_goes_on(exporter->stream); group++) {
        tester_load_group(&results->reader, &results->tilings, &groups, group, &results->multisets);
        write_multiset(pieces_at(exporter, *list_begin(&groups, group)), text);
        text_printf(text, ",%zu,%" PRId64 ",", list_length(&groups, group),
                    served_count(&results->reader.served));
        write_pictures(exporter, &groups, group);
        text_add(text, ",");
        write_served(results, exporter->stream);
        text_add(text, "\n");
    }
    index_lists_close(&groups);
    return has_room;
}

// ---- The formats

// A writer returns false if memory ran out.
static const struct {
    const char *name;
    bool (*write_solutions)(const Exporter *exporter);
    bool (*write_setups)(const Exporter *exporter);
} FORMATS[] = {
    {"fumen", write_pages, write_pages},          {"csv", write_by_solution, write_by_setup},
    {"csv-pattern", write_by_queue, NULL},        {"csv-use", write_by_pieces, NULL},
    {"csv-none", write_by_moves, write_by_moves},
};

static bool write_list(SolutionList *list, const char *format, TextStream *stream,
                       hp_error *error) {
    const Exporter exporter = {(TilingResults *)list, list->summary.listed, stream, &stream->text};
    bool (*write)(const Exporter *) = NULL;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (span_is(span_of(format), FORMATS[i].name))
            write = list->summary.are_setups ? FORMATS[i].write_setups : FORMATS[i].write_solutions;
    if (!write)
        return fail_input(error, 0, "%s cannot be written as %s",
                          list->summary.are_setups ? "setups" : "solutions",
                          quote(span_of(format)).text);
    // These tables would say of a queue that it has fewer solutions than it does.
    if (exporter.results->lacks_solutions && (write == write_by_queue || write == write_by_pieces))
        return fail(error, HP_OVER_BUDGET,
                    "the budget ended before all solutions were known, so there is no table");
    if (write != write_by_moves && exporter.count > 0 &&
        (list->size.width != FUMEN_WIDTH || list->size.height > FUMEN_HEIGHT))
        return fail_input(error, 0,
                          "this is written with fumens, which hold %d columns and %d rows, and the "
                          "board has %d and %d",
                          FUMEN_WIDTH, FUMEN_HEIGHT, list->size.width, list->size.height);
    return write(&exporter) || fail_memory(error, exporter.results->memory);
}

void export_attach(TilingResults *results) {
    results->list.write = write_list;
    results->list.write_queues = write_queues;
}
