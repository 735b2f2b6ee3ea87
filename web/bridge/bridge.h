// The bridge between the web page and the library. The page makes a call by sending its name and
// some strings, and gets one JSON object back. web/page/types.d.ts lists the arguments and the
// answer of each.
#ifndef HP_WEB_BRIDGE_H
#define HP_WEB_BRIDGE_H

#include "hardplay/examples.h"
#include "hardplay/files.h"
#include "hardplay/forms.h"
#include "text/json.h"

#ifdef __wasm__
#define EXPORT(name) __attribute__((export_name(name)))
#define IMPORT(name) __attribute__((import_module("page"), import_name(name)))
#else // The linter reads these files as native code.
#define EXPORT(name)
#define IMPORT(name)
#endif

#define MAX_PAGE_CELLS 4000000 // The tiles of a board of this size take 64 MB.

enum {
    MAX_ARGUMENTS = 32,
    MEMORY_BYTES = 400000000, // This is less than the library's default, since a phone has less.
};

// Carries out one call, and adds its fields to the open object of `answer`. Arguments that the page
// did not give are empty strings. It returns false after an error, and then the page reads only the
// error.
typedef bool BridgeCall(const char *const *arguments, JsonWriter *answer, hp_error *error);

// These are in session.c, and act on the game that is being played.
BridgeCall call_open, call_input, call_play, call_suggest, call_draw;
// These are in catalogue.c.
BridgeCall call_catalogue, call_claims;
// These are in jobs.c. They need no game in progress, and may take long.
BridgeCall call_solve, call_advise, call_judge, call_review, call_wrong, call_picture;
BridgeCall call_grade, call_sheets;
// These are in forms.c.
BridgeCall call_generate, call_guess, call_draft, call_odds, call_minimal;
// These are in proofs.c, and are jobs too.
BridgeCall call_example, call_reduce, call_proof, call_embed, call_lift, call_compare;

// ---- Converting arguments and answers, in convert.c

hp_puzzle *read_puzzle_text(const char *text, hp_error *error);
// Returns NULL if `puzzle` is NULL, and then leaves the error of reading that puzzle in place.
hp_moves *read_moves_of(const hp_puzzle *puzzle, const char *text, hp_error *error);
// Writes the moves, which may be NULL, as one string.
void write_moves(JsonWriter *json, const char *key, const hp_moves *moves);
// Writes the SVG document, which is then freed. `is_drawn` is false if drawing it failed.
bool write_svg(JsonWriter *json, hp_document *document, bool is_drawn, hp_error *error);
// Writes 0xRRGGBB as CSS does.
void write_colour(JsonWriter *json, const char *key, uint32_t colour);
// Adds the style to the open array.
void write_tile_style(JsonWriter *json, const hp_tile_style *style);
// Writes null if the cell is not on a board.
void write_cell(JsonWriter *json, const char *key, hp_cell cell);
// Tells the page where to read the tiles, which must stay there until the next call.
void write_tiles(JsonWriter *json, const hp_tile *tiles, size_t count);
const char *shape_name(hp_shape shape);

#endif
