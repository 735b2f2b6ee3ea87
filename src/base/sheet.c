#include "base/sheet.h"

#include <string.h>

enum { MOST_KEYS = 64 };

Sheet sheet_new(Memory *memory) {
    return (Sheet){.keys.memory = memory, .source.memory = memory, .grid = grid_new(memory)};
}

void sheet_free(Sheet *sheet) {
    keys_free(&sheet->keys);
    keys_free(&sheet->source);
    grid_free(&sheet->grid);
}

static Keys *keys_for(Sheet *sheet, Span name) {
    return span_starts_with(name, "source") ? &sheet->source : &sheet->keys;
}

bool sheet_set(Sheet *sheet, Span name, Span value, size_t line, hp_error *error) {
    for (Span rest = value; rest.length > 0;) {
        const size_t length = rest.start[0] == '\t' ? 1 : span_printable_character(rest);
        if (length == 0)
            return fail_input(error, line, "the value of %s holds the byte %s; expected UTF-8 text",
                              quote(name).text, quote((Span){rest.start, 1}).text);
        rest = span_after(rest, length);
    }
    return keys_set(keys_for(sheet, name), name, span_trim(value), line, error);
}

bool sheet_set_flags(Sheet *sheet, const hp_setting *flags, size_t count, hp_error *error) {
    for (size_t i = 0; i < count; i++)
        if (!sheet_set(sheet, span_of(flags[i].key), span_of(flags[i].value), 0, error))
            return false;
    return true;
}

static bool split_key(Span line, Span *name, Span *value) {
    if (!span_contains(line, ':'))
        return false;
    *name = span_trim(span_take_until(&line, ':'));
    *value = span_trim(line);
    for (size_t i = 0; i < name->length; i++) {
        const char c = name->start[i];
        if (!is_letter(c) && (i == 0 || !(is_digit(c) || c == '-' || c == '_')))
            return false;
    }
    return name->length > 0;
}

static bool is_key(Span line) {
    Span name;
    Span value;
    return split_key(line, &name, &value);
}

static bool is_comment(Span line) {
    return line.start[0] == '#';
}

// A row may start with # too, so a comment counts only if a key comes after it.
static bool key_follows(Lines lines) {
    Span line;
    while (lines_next(&lines, &line))
        if (!is_comment(line))
            return is_key(line);
    return false;
}

static bool only_comments(Lines lines) {
    Span line;
    while (lines_next(&lines, &line))
        if (!is_comment(line))
            return false;
    return true;
}

bool sheet_split(Lines *file, Lines *puzzle) {
    *puzzle = *file;
    bool started = false;
    for (Span line; lines_next(file, &line);) {
        if (!span_is(line, "---") || !(key_follows(*file) || only_comments(*file))) {
            started = true;
        } else if (!started) {
            *puzzle = *file;
        } else {
            puzzle->rest.length = (size_t)(line.start - puzzle->rest.start);
            if (only_comments(*file))
                file->rest.length = 0;
            break;
        }
    }
    return started;
}

static bool add_key(Sheet *sheet, Span name, Span value, size_t line, hp_error *error) {
    const Keys *keys = keys_for(sheet, name);
    for (size_t i = 0; i < keys->count; i++)
        if (span_is(name, keys->items[i].name))
            return fail_input(error, line, "the key %s is given twice, first on line %zu",
                              quote(name).text, keys->items[i].line);
    if (keys->count == MOST_KEYS)
        return fail_input(error, line, "too many keys; the limit is %d", MOST_KEYS);
    return sheet_set(sheet, name, value, line, error);
}

// Leaves `lines` at the first row.
static bool read_header(Sheet *sheet, Lines *lines, hp_error *error) {
    for (Span line; lines_next(lines, &line);) {
        Span name;
        Span value;
        if (is_comment(line))
            continue;
        if (!split_key(line, &name, &value))
            return fail_input(error, lines->number,
                              "found %s; expected 'key: value', or 'board:' above the rows",
                              quote(line).text);
        if (span_is(name, "board"))
            return value.length == 0 ||
                   fail_input(error, lines->number,
                              "found %s after 'board:'; expected the rows on the lines below",
                              quote(value).text);
        if (!add_key(sheet, name, value, lines->number, error))
            return false;
    }
    return fail_input(error, lines->number, "the puzzle ends here; expected 'board:' and its rows");
}

bool sheet_read(Sheet *sheet, Lines puzzle, const hp_setting *flags, size_t flag_count,
                hp_error *error) {
    Lines first = puzzle;
    Span line;
    lines_next(&first, &line);
    sheet->line = first.number;
    if (key_follows(puzzle) && !read_header(sheet, &puzzle, error))
        return false;
    if (!sheet_set_flags(sheet, flags, flag_count, error))
        return false;
    const Key *stated = keys_find(&sheet->keys, "size");
    Size size;
    if (stated && !size_parse(span_of(stated->value), &size))
        return fail_key(error, stated, SIZE_EXPECTED);
    return grid_read(&sheet->grid, puzzle, stated ? &size : NULL, error);
}

static void write_keys(const Keys *keys, Text *text) {
    for (const Key *key = keys->items; key && key < keys->items + keys->count; key++)
        if (strcmp(key->name, "size") != 0)
            text_printf(text, "%s:%s%s\n", key->name, key->value[0] ? " " : "", key->value);
}

void sheet_write(const Sheet *sheet, Text *text) {
    write_keys(&sheet->keys, text);
    write_keys(&sheet->source, text);
    text_printf(text, "size: %dx%d\nboard:\n", sheet->grid.width, sheet->grid.height);
    grid_write(&sheet->grid, text);
}
