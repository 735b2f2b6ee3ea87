// Decides which of a board's marks mean "empty" and which "hole". Each of . 0 _ and a blank means
// the one in some collections and the other elsewhere.
#include "base/numeric.h"
#include "format/layout/guess_layout.h"
#include "games/hidato/hidato.h"

typedef enum { ROLE_OPEN, ROLE_EMPTY, ROLE_HOLE } Role;

enum { MOST_MARKS = 8 };

typedef struct {
    Span name;
    Role role;
    int64_t cells;
} Mark;

typedef struct {
    CellRenamer renamer;
    const Key *empty_key, *hole_key;
    Mark marks[MOST_MARKS];
    int count;
    int64_t clues, largest;
    size_t short_row; // the line of the first; or 0
} Marks;

// "__" is the same mark as "_".
static Span shorten(Span name) {
    for (size_t i = 1; i < name.length; i++)
        if (to_lower(name.start[i]) != to_lower(name.start[0]))
            return name;
    return (Span){name.start, min_size(name.length, 1)};
}

static bool is_named_by(const Key *key, Span name) {
    return key &&
           (span_equal(shorten(span_of(key->value)), name) ||
            (span_is(name, MARK_BLANK) && span_is_among(span_of(key->value), "blank none null")));
}

// False for a number, and for what the game will refuse.
static bool find_role(const Marks *marks, Span name, Role *role) {
    const bool is_open = span_is_among(name, ". 0 _") || span_is(name, MARK_BLANK);
    const bool is_hole = span_is_among(name, "# x -1 black") || span_is(name, MARK_MISSING);
    *role = is_named_by(marks->empty_key, name)             ? ROLE_EMPTY
            : is_named_by(marks->hole_key, name) || is_hole ? ROLE_HOLE
            : span_is_among(name, "- ? * white")            ? ROLE_EMPTY
                                                            : ROLE_OPEN;
    return is_open || *role != ROLE_OPEN;
}

static Mark *find_mark(Marks *marks, Span name) {
    for (int i = 0; i < marks->count; i++)
        if (span_equal(marks->marks[i].name, name))
            return &marks->marks[i];
    return NULL;
}

static void add_symbol(Marks *marks, Span spelling, int64_t cells) {
    const Span name = shorten(spelling);
    int64_t number = 0;
    Role role = ROLE_OPEN;
    if (span_to_number(spelling, 1, INT64_MAX, &number)) {
        marks->clues += cells;
        marks->largest = max_i64(marks->largest, number);
    } else if (find_mark(marks, name)) {
        find_mark(marks, name)->cells += cells;
    } else if (cells > 0 && marks->count < MOST_MARKS && find_role(marks, name, &role)) {
        marks->marks[marks->count++] = (Mark){name, role, cells};
    }
}

static bool take_census(const Grid *grid, Marks *marks, hp_error *error) {
    int32_t *cells = memory_alloc(grid->memory, (size_t)grid->symbols.count, sizeof *cells);
    if (!cells)
        return fail_memory(error, grid->memory);
    for (size_t i = 0; i < grid_area(grid); i++)
        cells[grid->cells[i]]++;
    for (Symbol symbol = 0; symbol < grid->symbols.count; symbol++)
        add_symbol(marks, span_of(symbols_name(&grid->symbols, symbol)), cells[symbol]);
    memory_free(cells);
    const Symbol missing = symbols_find(&grid->symbols, span_of(MARK_MISSING));
    marks->short_row = missing == SYMBOL_NONE ? 0 : grid_first_line_with(grid, missing);
    return true;
}

// Bit i of `holes` says whether mark i is one. The higher, the likelier; 0 if it cannot be.
static int judge(const Marks *marks, unsigned holes) {
    int64_t cells = marks->clues;
    int spellings[2] = {0, 0};
    for (int i = 0; i < marks->count; i++) {
        const Mark *mark = &marks->marks[i];
        const bool is_hole = holes >> i & 1;
        if (mark->role == (is_hole ? ROLE_EMPTY : ROLE_HOLE))
            return 0;
        cells += is_hole ? 0 : mark->cells;
        spellings[is_hole] += !span_is(mark->name, MARK_MISSING);
    }
    // The last number is nearly always given, and a file seldom spells one thing in two ways.
    const bool is_possible = cells >= marks->largest;
    const bool is_tidy = spellings[0] <= 1 && spellings[1] <= 1;
    return 1 + 8 * is_possible + 4 * (spellings[0] > 0) + 2 * (cells == marks->largest) + is_tidy;
}

static void describe(const Marks *marks, unsigned holes, Text *text) {
    for (int i = 0; i < marks->count; i++) {
        const Span name = marks->marks[i].name;
        text_printf(text, "%s%s as %s",
                    i == 0                 ? ""
                    : i + 1 < marks->count ? ", "
                                           : " and ",
                    span_is(name, MARK_BLANK)     ? "a blank"
                    : span_is(name, MARK_MISSING) ? "the end of a short row"
                                                  : quote(name).text,
                    holes >> i & 1 ? "a hole" : "empty");
    }
}

static bool decide(const Marks *marks, size_t line, unsigned *holes, hp_error *error) {
    enum { FITS_EXACTLY = 2 };
    unsigned rival = *holes = 0;
    for (unsigned reading = 1; reading < 1U << marks->count; reading++) {
        rival = judge(marks, reading) >= judge(marks, *holes) ? reading : rival;
        *holes = judge(marks, reading) > judge(marks, *holes) ? reading : *holes;
    }
    // A short row may as well be a slip, so the count must bear it out.
    if (marks->short_row > 0 && !((judge(marks, *holes) - 1) & FITS_EXACTLY))
        return fail_input(error, marks->short_row,
                          "this row is shorter than others; expected # for each hole at its end");
    if (rival == *holes)
        return true;
    char buffer[HP_MESSAGE_SIZE];
    Text readings = text_in_buffer(buffer, sizeof buffer);
    describe(marks, *holes, &readings);
    text_add(&readings, ", or ");
    describe(marks, rival, &readings);
    return fail_input(error, line,
                      "the board can be read with %s; say which with --empty and --hole", buffer);
}

static Span spell(CellRenamer *renamer, Span name) {
    const Mark *mark = name.start[0] >= '1' && name.start[0] <= '9'
                           ? NULL
                           : find_mark((Marks *)renamer, shorten(name));
    return !mark ? name : span_of(mark->role == ROLE_HOLE ? "#" : ".");
}

bool hidato_normalise_cells(PuzzleSpec *spec, hp_error *error) {
    Marks marks = {.renamer = {spell},
                   .empty_key = keys_find(&spec->keys, "empty"),
                   .hole_key = keys_find(&spec->keys, "hole")};
    unsigned holes = 0;
    if (marks.hole_key && is_named_by(marks.empty_key, shorten(span_of(marks.hole_key->value))))
        return fail_key(error, marks.hole_key, "another mark than that for an empty cell");
    if (!take_census(&spec->grid, &marks, error) || !decide(&marks, spec->line, &holes, error))
        return false;
    bool is_own_spelling = true;
    for (int i = 0; i < marks.count; i++) {
        Mark *mark = &marks.marks[i];
        mark->role = holes >> i & 1 ? ROLE_HOLE : ROLE_EMPTY;
        is_own_spelling &= span_is(mark->name, mark->role == ROLE_HOLE ? "#" : ".");
    }
    if (!is_own_spelling) {
        char reading[HP_MESSAGE_SIZE];
        Text text = text_in_buffer(reading, sizeof reading);
        describe(&marks, holes, &text);
        spec_add_note(spec, "read %s", reading);
    }
    const bool done = grid_rename_cells(&spec->grid, &marks.renamer, error);
    keys_remove(&spec->keys, "hole");
    return done;
}
