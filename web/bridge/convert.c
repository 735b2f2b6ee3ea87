// The conversions that several calls need: from strings to the library's objects, and from those to
// JSON.
#include <string.h>

#include "bridge.h"

hp_puzzle *read_puzzle_text(const char *text, hp_error *error) {
    return hp_puzzle_read(text, strlen(text), error);
}

hp_moves *read_moves_of(const hp_puzzle *puzzle, const char *text, hp_error *error) {
    return puzzle ? hp_moves_read(puzzle, text, strlen(text), error) : NULL;
}

void write_moves(JsonWriter *json, const char *key, const hp_moves *moves) {
    char *text = hp_moves_write(moves, NULL);
    if (!text)
        json->text->failed = true;
    json_write_string(json, key, text);
    hp_free(text);
}

bool write_svg(JsonWriter *json, hp_document *document, bool is_drawn, hp_error *error) {
    char *svg = is_drawn ? hp_document_write(document, NULL, error) : NULL;
    json_write_string(json, "svg", svg);
    hp_document_free(document);
    hp_free(svg);
    return svg != NULL;
}

void write_colour(JsonWriter *json, const char *key, uint32_t colour) {
    char buffer[sizeof "#rrggbb"];
    Text text = text_in_buffer(buffer, sizeof buffer);
    text_printf(&text, "#%06x", colour);
    json_write_string(json, key, buffer);
}

void write_tile_style(JsonWriter *json, const hp_tile_style *style) {
    json_begin_object(json, NULL);
    json_write_string(json, "name", style->name);
    json_write_string(json, "label", style->label);
    write_colour(json, "colour", style->colour);
    write_colour(json, "ink", style->ink);
    json_write_string(json, "colourName", style->colour_name);
    json_end_object(json);
}

void write_cell(JsonWriter *json, const char *key, hp_cell cell) {
    if (cell.x < 0) {
        json_write_null(json, key);
        return;
    }
    json_begin_object(json, key);
    json_write_integer(json, "x", cell.x);
    json_write_integer(json, "y", cell.y);
    json_end_object(json);
}

void write_tiles(JsonWriter *json, const hp_tile *tiles, size_t count) {
    json_write_unsigned(json, "tilesAddress", (uintptr_t)tiles);
    json_write_unsigned(json, "tileBytes", count * sizeof *tiles);
}

const char *shape_name(hp_shape shape) {
    static const char *const NAMES[] = {[HP_SHAPE_BOX] = "box",
                                        [HP_SHAPE_DOT] = "dot",
                                        [HP_SHAPE_GEM] = "gem",
                                        [HP_SHAPE_HEXAGON] = "hexagon"};
    return NAMES[shape];
}
