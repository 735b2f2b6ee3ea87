#include "format/spec_read.h"

#include <assert.h>

#include "format/header_lines.h"
#include "text/names.h"

// A file may have this many keys, and as many source keys again. Keys are searched one by one, so
// without a limit a huge header would take quadratic time.
enum { MAX_KEYS = 64, MAX_SOURCE_KEYS = 4096 };

enum { MAX_TITLE_LINES = 6 };

// Cuts the text short, so that it ends just before one of its own lines.
static void end_before(Lines *lines, Span line) {
    assert(line.start >= lines->rest.start && line.start < lines->rest.start + lines->rest.length);
    lines->rest.length = (size_t)(line.start - lines->rest.start);
}

// Sets a key from the file. Returns false, with an error, if it is repeated or is one too many.
static bool add_key(PuzzleSpec *spec, Span name, Span value, size_t line, hp_error *error) {
    const Keys *keys = spec_keys_for(spec, name);
    for (size_t i = 0; i < keys->count; i++)
        if (names_match(name, span_of(keys->items[i].name)))
            return fail_input(error, line, "%s is given twice, first on line %zu", quote(name).text,
                              keys->items[i].line);
    const size_t most = keys == &spec->source ? MAX_SOURCE_KEYS : MAX_KEYS;
    if (keys->count == most)
        return fail_input(error, line, "too many keys; the limit is %zu", most);
    return spec_set(spec, name, value, line, error);
}

// Returns true if the only keys are the name and the size. Those two may stand directly above the
// rows, with no line "board:".
static bool has_only_headings(const Keys *keys) {
    for (size_t i = 0; i < keys->count; i++)
        if (!span_is_among(span_of(keys->items[i].name), "name size"))
            return false;
    return true;
}

// Reads the keys, and leaves `lines` at the first row. Other lines above the first key are a title.
// Returns false, with an error, if the header is malformed.
static bool read_header(PuzzleSpec *spec, Lines *lines, bool has_board_line, bool is_padded,
                        hp_error *error) {
    Lines before = *lines;
    for (Span line; lines_next(lines, &line); before = *lines) {
        Span name;
        Span value;
        if (is_padded)
            line = without_padding(line);
        if (line.length == 0 || (may_be_comment(line) && (has_board_line || key_follows(*lines))))
            continue;
        const bool has_key = split_key(line, &name, &value);
        if (!has_key && !has_board_line && has_only_headings(&spec->keys)) {
            *lines = before;
            return true;
        }
        if (!has_key && spec->keys.count == 0) {
            spec_add_note(spec, "took %s for a title", quote(line).text);
        } else if (!has_key) {
            return fail_input(error, lines->number,
                              "found %s; expected 'key: value', or 'board:' above the rows",
                              quote(line).text);
        } else if (span_is(name, "board")) {
            return value.length == 0 ||
                   fail_input(error, lines->number,
                              "found %s after 'board:'; expected the rows on the lines below",
                              quote(value).text);
        } else if (!add_key(spec, name, value, lines->number, error)) {
            return false;
        }
    }
    return fail_input(error, lines->number, "the puzzle ends here; expected 'board:' and its rows");
}

// Removes the ``` lines round a text that was copied from Markdown.
static void drop_fences(Lines *lines) {
    static const char FENCE[] = "```";
    Lines inside = *lines;
    Span line;
    if (!lines_next(&inside, &line) || !span_starts_with(line, FENCE))
        return;
    *lines = inside;
    while (lines_next(&inside, &line))
        if (span_is(line, FENCE) && span_trim(inside.rest).length == 0)
            end_before(lines, line);
}

bool spec_read_keys(PuzzleSpec *spec, Lines *puzzle, const hp_setting *settings,
                    size_t setting_count, hp_error *error) {
    drop_fences(puzzle);
    Lines first = *puzzle;
    Span line;
    bool is_padded = false;
    lines_next(&first, &line);
    spec->line = first.number;
    const bool has_board_line = find_board_line(*puzzle, MAX_TITLE_LINES, &is_padded);
    spec->has_board_line = has_board_line;
    const bool has_header = has_board_line || key_follows(*puzzle);
    if (has_header && !read_header(spec, puzzle, has_board_line, is_padded, error))
        return false;
    return spec_apply_settings(spec, settings, setting_count, error);
}
