#include "format/spec_read.h"

#include <assert.h>
#include <string.h>

#include "text/names.h"

// A file may have this many keys, and as many source keys again. Keys are searched one by one, so
// without a limit a huge header would take quadratic time.
enum { MAX_KEYS = 64 };

// Returns the line without the separators that a spreadsheet adds at its end, and without the
// quotes that a spreadsheet may put round it.
static Span without_padding(Span line) {
    while (line.length > 0 && strchr(",;\t ", line.start[line.length - 1]))
        line.length--;
    const bool is_quoted =
        line.length >= 2 && line.start[0] == '"' && line.start[line.length - 1] == '"';
    return is_quoted ? (Span){line.start + 1, line.length - 2} : line;
}

// Splits a line of the form `name: value`. Returns false if it is not of that form. A name is a
// letter followed by any letters, digits, "-" and "_".
static bool split_key(Span line, Span *name, Span *value) {
    if (!span_contains(line, ':'))
        return false;
    *name = span_trim(span_take_until(&line, ':'));
    *value = span_trim(line);
    for (size_t i = 0; i < name->length; i++) {
        const char c = name->start[i];
        const bool may_follow_letter = is_digit(c) || c == '-' || c == '_';
        if (!is_letter(c) && !(i > 0 && may_follow_letter))
            return false;
    }
    return name->length > 0;
}

static bool is_key(Span line) {
    Span name;
    Span value;
    return split_key(without_padding(line), &name, &value);
}

static bool is_comment(Span line) {
    return span_starts_with(without_padding(line), "#");
}

// Returns true if the next line that does not start with "#" is a key. A row of a board may start
// with "#" too, so such a line is known to be a comment only if a key comes after it.
static bool key_follows(Lines lines) {
    Span line;
    while (lines_next(&lines, &line))
        if (!is_comment(line))
            return is_key(line);
    return false;
}

// Returns true if every line that is left starts with "#".
static bool only_comments(Lines lines) {
    Span line;
    while (lines_next(&lines, &line))
        if (!is_comment(line))
            return false;
    return true;
}

// Cuts the text short, so that it ends just before one of its own lines.
static void end_before(Lines *lines, Span line) {
    assert(line.start >= lines->rest.start && line.start < lines->rest.start + lines->rest.length);
    lines->rest.length = (size_t)(line.start - lines->rest.start);
}

// Returns true if the line ends a puzzle. "---" can also be a row or a drawn line, so it counts
// only if a key comes next, or if nothing but comments does.
static bool is_puzzle_separator(Span line, Lines after) {
    return span_is(without_padding(line), "---") && (key_follows(after) || only_comments(after));
}

bool spec_split(Lines *file, Lines *puzzle) {
    *puzzle = *file;
    bool has_started = false;
    for (Span line; lines_next(file, &line);) {
        if (!is_puzzle_separator(line, *file)) {
            has_started = true;
        } else if (!has_started) {
            *puzzle = *file; // A separator above the puzzle is skipped.
        } else {
            end_before(puzzle, line);
            // Comments after the last separator are not another puzzle.
            if (only_comments(*file))
                file->rest.length = 0;
            break;
        }
    }
    return has_started;
}

// Sets a key from the file. Returns false, with an error, if it is repeated or is one too many.
static bool add_key(PuzzleSpec *spec, Span name, Span value, size_t line, hp_error *error) {
    const Keys *keys = spec_keys_for(spec, name);
    for (size_t i = 0; i < keys->count; i++)
        if (names_match(name, span_of(keys->items[i].name)))
            return fail_input(error, line, "%s is given twice, first on line %zu", quote(name).text,
                              keys->items[i].line);
    if (keys->count == MAX_KEYS)
        return fail_input(error, line, "too many keys; the limit is %d", MAX_KEYS);
    return spec_set(spec, name, value, line, error);
}

static void note_title(PuzzleSpec *spec, Span title) {
    spec_add_note(spec, "took %s for a title", quote(title).text);
}

// Returns true if there is a line "board:", and then `is_padded` says whether a spreadsheet padded
// it. The search gives up after more lines than a title would take, so a bare board is not scanned.
static bool find_board_line(Lines lines, bool *is_padded) {
    enum { MAX_TITLE_LINES = 6 };
    Span name;
    Span value;
    Span line;
    for (int other_lines = 0; other_lines <= MAX_TITLE_LINES && lines_next(&lines, &line);) {
        if (!split_key(without_padding(line), &name, &value)) {
            other_lines += !is_comment(line);
        } else if (span_is(name, "board")) {
            *is_padded = without_padding(line).length < line.length;
            return true;
        }
    }
    return false;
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
        if (line.length == 0 || (is_comment(line) && (has_board_line || key_follows(*lines))))
            continue;
        const bool has_key = split_key(line, &name, &value);
        if (!has_key && !has_board_line && has_only_headings(&spec->keys)) {
            *lines = before;
            return true;
        }
        if (!has_key && spec->keys.count == 0) {
            note_title(spec, line);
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
    const bool has_board_line = find_board_line(*puzzle, &is_padded);
    const bool has_header = has_board_line || key_follows(*puzzle);
    if (has_header && !read_header(spec, puzzle, has_board_line, is_padded, error))
        return false;
    return spec_apply_settings(spec, settings, setting_count, error);
}

bool spec_read_board(PuzzleSpec *spec, Lines rows, LayoutOptions options, hp_error *error) {
    const Key *stated = keys_find(&spec->keys, "size");
    Size size;
    if (stated && !size_parse(span_of(stated->value), &size))
        return fail_key(error, stated, SIZE_EXPECTED);
    Span title = {0};
    options.size = stated ? &size : NULL;
    options.title = &title;
    const bool read = grid_read_any_layout(&spec->grid, rows, options, error);
    if (title.length > 0)
        note_title(spec, title);
    return read;
}
