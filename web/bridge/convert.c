// The conversions that several calls need: from strings to the library's objects, and from those to
// JSON.
#include <string.h>

#include "bridge.h"

static hp_read_options options_for(const char *game) {
    return (hp_read_options){.default_game = game[0] ? game : NULL};
}

hp_puzzle *read_first_puzzle(const char *text, const char *game, hp_error *error) {
    hp_cursor file;
    hp_cursor first;
    char name[HP_NAME_SIZE] = "puzzle";
    if (!hp_cursor_open(&file, text, strlen(text), error))
        return NULL;
    const hp_read_options options = options_for(game);
    hp_cursor_next_puzzle(&file, &options, &first);
    return hp_puzzle_read_ex(first, &options, name, error);
}

size_t count_puzzles(const char *text, const char *game) {
    const hp_read_options options = options_for(game);
    hp_cursor file;
    hp_cursor puzzle;
    size_t count = 0;
    if (hp_cursor_open(&file, text, strlen(text), NULL))
        while (hp_cursor_next_puzzle(&file, &options, &puzzle))
            count++;
    return count;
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

static void write_colour(JsonWriter *json, const char *key, uint32_t colour) {
    char buffer[sizeof "#rrggbb"];
    Text text = text_in_buffer(buffer, sizeof buffer);
    text_printf(&text, "#%06x", colour);
    json_write_string(json, key, buffer);
}

void write_tile_style(JsonWriter *json, const hp_tile_style *style) {
    json_begin_object(json, NULL);
    json_write_string(json, "name", style->name ? style->name : style->label);
    json_write_string(json, "label", style->label);
    write_colour(json, "colour", style->colour);
    write_colour(json, "ink", style->ink);
    json_end_object(json);
}
