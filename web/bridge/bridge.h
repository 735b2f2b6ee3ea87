// The library as the page calls it: a name and some strings go in, and JSON comes out.
// page/types.d.ts describes each answer.
#ifndef HP_WEB_BRIDGE_H
#define HP_WEB_BRIDGE_H

#include <stdio.h>

#include "hardplay_unstable.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("page"), import_name(name)))
#else // for the linter
#define EXPORT(name)
#define IMPORT(name)
#endif

enum { MOST_ARGUMENTS = 4, MOST_PAGE_CELLS = 4000000 };

// An object or a list that is being written.
typedef struct {
    FILE *file;
    bool is_first;
} Json;

// A `key` is NULL inside a list.
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
void json_text(Json *json, const char *key, const char *text); // NULL becomes null
void json_number(Json *json, const char *key, double number);
void json_flag(Json *json, const char *key, bool flag);
void json_moves(Json *json, const char *key, const hp_moves *moves);
void json_skin(Json *json, const hp_tile_style *skin);

// Arguments that were not given are empty. It adds its fields to `answer`.
typedef bool Call(const char *const *arguments, Json *answer, hp_error *error);

// `game` is for a text that names none, and may be empty.
hp_puzzle *read_puzzle(const char *text, const char *game, hp_error *error);
hp_moves *read_moves(const hp_puzzle *puzzle, const char *text, hp_error *error);

// session.c: the game being played
Call call_open, call_input, call_enter, call_suggest, call_picture;
// catalogue.c
Call call_catalogue;
// jobs.c: work that may take long, and needs no session
Call call_generate, call_solve, call_reduce, call_embed, call_lift, call_check;

#endif
