#include <stdlib.h>

#include "bridge.h"

static void write_quoted(FILE *file, const char *text) {
    fputc('"', file);
    for (; *text; text++) {
        if (*text == '"' || *text == '\\' || (unsigned char)*text < ' ')
            fprintf(file, "\\u%04x", *text);
        else
            fputc(*text, file);
    }
    fputc('"', file);
}

static void begin(Json *json, const char *key) {
    fputs(json->is_first ? "" : ",", json->file);
    json->is_first = false;
    if (key)
        fprintf(json->file, "\"%s\":", key);
}

void json_open(Json *json, const char *key, char bracket) {
    begin(json, key);
    fputc(bracket, json->file);
    json->is_first = true;
}

void json_close(Json *json, char bracket) {
    fputc(bracket, json->file);
    json->is_first = false;
}

void json_text(Json *json, const char *key, const char *text) {
    begin(json, key);
    if (text)
        write_quoted(json->file, text);
    else
        fputs("null", json->file);
}

void json_number(Json *json, const char *key, double number) {
    begin(json, key);
    fprintf(json->file, "%.15g", number);
}

void json_flag(Json *json, const char *key, bool flag) {
    begin(json, key);
    fputs(flag ? "true" : "false", json->file);
}

// As one string. A move holds nothing that needs escaping.
void json_moves(Json *json, const char *key, const hp_moves *moves) {
    begin(json, key);
    fputc('"', json->file);
    for (size_t i = 0; i < hp_moves_count(moves); i++) {
        const size_t size = hp_moves_print(moves, i, NULL, 0) + 1;
        char *move = malloc(size);
        if (!move)
            abort(); // the page reports a trap as a lack of memory
        hp_moves_print(moves, i, move, size);
        fprintf(json->file, "%s%s", i > 0 ? " " : "", move);
        free(move);
    }
    fputc('"', json->file);
}

void json_skin(Json *json, const hp_tile_style *skin) {
    json_open(json, NULL, '{');
    json_text(json, "name", skin->name ? skin->name : skin->label);
    json_text(json, "label", skin->label);
    fprintf(json->file, ",\"colour\":\"#%06x\",\"ink\":\"#%06x\"", skin->colour, skin->ink);
    json_close(json, '}');
}
