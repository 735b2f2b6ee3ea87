#include "games/tetris/kicks.h"

#include <string.h>

#include "base/numeric.h"

enum { NORTH, EAST, SOUTH, WEST };
enum { SRS_KICKS = 5, HALF_TURN = ROTATIONS / 2 };

static const struct {
    const char *name, *file_name;
} SYSTEMS[] = {[KICKS_SRS] = {"srs", "@srs"},
               [KICKS_NONE] = {"none", "@nokicks"},
               [KICKS_JSTRIS] = {"jstris", "@jstris180"},
               [KICKS_NULLPOMINO] = {"nullpomino", "@nullpomino180"},
               [KICKS_CUSTOM] = {"custom", "custom"}};

KickSystem kick_system_named(Span name) {
    name = span_after(name, span_starts_with(name, "@") || span_starts_with(name, "+"));
    if (span_is(name, "default"))
        return KICKS_SRS;
    KickSystem system = 0;
    while (system < KICKS_CUSTOM && !span_is(name, SYSTEMS[system].name) &&
           !span_is(name, SYSTEMS[system].file_name + 1))
        system++;
    return system;
}

const char *kick_system_name(KickSystem system) {
    return SYSTEMS[system].name;
}

const char *kick_system_file_name(KickSystem system) {
    return SYSTEMS[system].file_name;
}

// ---- The systems that have names

// The offset tables of SRS. A kick is the offset of the old rotation minus that of the new one. The
// pieces S, Z, J and L use the table of T.
static const Kick SRS_OFFSETS[PIECE_T + 1][ROTATIONS][SRS_KICKS] = {
    [PIECE_I] = {{{0, 0}, {-1, 0}, {2, 0}, {-1, 0}, {2, 0}},
                 {{-1, 0}, {0, 0}, {0, 0}, {0, 1}, {0, -2}},
                 {{-1, 1}, {1, 1}, {-2, 1}, {1, 0}, {-2, 0}},
                 {{0, 1}, {0, 1}, {0, 1}, {0, -1}, {0, 2}}},
    [PIECE_O] = {{{0, 0}}, {{0, -1}}, {{-1, -1}}, {{-1, 0}}},
    [PIECE_T] = {{{0, 0}},
                 {{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}},
                 {{0, 0}},
                 {{0, 0}, {-1, 0}, {-1, -1}, {0, 2}, {-1, 2}}},
};

static Kick srs_kick(Piece piece, int from, int to, int attempt) {
    const Piece table = piece < PIECE_T ? piece : PIECE_T;
    const Kick before = SRS_OFFSETS[table][from][attempt];
    const Kick after = SRS_OFFSETS[table][to][attempt];
    return (Kick){(int8_t)(before.x - after.x), (int8_t)(before.y - after.y)};
}

// These shifts follow a plain half turn. Each pair is for a turn from north and one from east.
static const KickList NO_SHIFTS[2] = {{.count = 1}, {.count = 1}};
static const KickList SHIFTS_TO_SAME_CELLS[2] = {{1, {{0, 1}}}, {1, {{1, 0}}}};
static const KickList JSTRIS_SHIFTS[2] = {{2, {{0, 0}, {0, 1}}}, {2, {{0, 0}, {1, 0}}}};
static const KickList NULLPOMINO_I_SHIFTS[2] = {
    {6, {{0, 0}, {-1, 0}, {-2, 0}, {1, 0}, {2, 0}, {0, -1}}},
    {6, {{0, 0}, {0, -1}, {0, -2}, {0, 1}, {0, 2}, {-1, 0}}}};
// clang-format off
static const KickList NULLPOMINO_SHIFTS[2] = {
    {12, {{0, 0}, {1, 0}, {2, 0}, {1, -1}, {2, -1}, {-1, 0}, {-2, 0}, {-1, -1}, {-2, -1}, {0, 1},
          {3, 0}, {-3, 0}}},
    {12, {{0, 0}, {0, -1}, {0, -2}, {-1, -1}, {-1, -2}, {0, 1}, {0, 2}, {-1, 1}, {-1, 2}, {1, 0},
          {0, -3}, {0, 3}}}};
// clang-format on

static const KickList *half_turn_shifts(KickSystem system, Piece piece) {
    if (piece == PIECE_O)
        return NO_SHIFTS;
    if (system == KICKS_NONE)
        return piece_shape_count(piece) < ROTATIONS ? SHIFTS_TO_SAME_CELLS : NO_SHIFTS;
    if (system == KICKS_JSTRIS)
        return JSTRIS_SHIFTS;
    return piece == PIECE_I ? NULLPOMINO_I_SHIFTS : NULLPOMINO_SHIFTS;
}

// From the south, the shifts are those from the north, reversed. From the west, they are those from
// the east, mirrored.
static KickList half_turn(KickSystem system, Piece piece, int from) {
    KickList list = half_turn_shifts(system, piece)[from % HALF_TURN];
    const Kick plain = srs_kick(piece, from, (from + HALF_TURN) % ROTATIONS, 0);
    for (Kick *kick = list.kicks; kick < list.kicks + list.count; kick++)
        *kick = (Kick){(int8_t)(plain.x + (from >= SOUTH ? -kick->x : kick->x)),
                       (int8_t)(plain.y + (from == SOUTH ? -kick->y : kick->y))};
    return list;
}

static void fill_named_table(KickTable *table) {
    for (Piece piece = 0; piece < PIECES; piece++) {
        const int kicks = table->system == KICKS_NONE || piece == PIECE_O ? 1 : SRS_KICKS;
        for (int from = 0; from < ROTATIONS; from++) {
            for (int to = 1 - from % 2; to < ROTATIONS; to += HALF_TURN)
                for (KickList *list = &table->turns[piece][from][to]; list->count < kicks;
                     list->count++)
                    list->kicks[list->count] = srs_kick(piece, from, to, list->count);
            if (table->system != KICKS_SRS)
                table->turns[piece][from][(from + HALF_TURN) % ROTATIONS] =
                    half_turn(table->system, piece, from);
        }
    }
}

// ---- Kick files
//
// An entry is like L.NE=(0,0)(-1,0) or J.NE=&L.NE. An @ in a kick concerns only the scoring of
// T-spins.

enum { TURNS = PIECES * ROTATIONS * ROTATIONS, NO_TURN = -1 };

// A turn's number is its place in KickTable.turns.
static KickList *kicks_of_turn(KickTable *table, int turn) {
    return &table->turns[turn / ROTATIONS / ROTATIONS][turn / ROTATIONS % ROTATIONS]
                        [turn % ROTATIONS];
}

static int quarters_of_turn(int turn) {
    return (turn % ROTATIONS + ROTATIONS - turn / ROTATIONS % ROTATIONS) % ROTATIONS;
}

typedef struct {
    char text[sizeof "L.NE"];
} TurnName;

static TurnName name_of_turn(int turn) {
    static const char LETTERS[] = "NESW";
    return (TurnName){{PIECE_LETTERS[turn / ROTATIONS / ROTATIONS], '.',
                       LETTERS[turn / ROTATIONS % ROTATIONS], LETTERS[turn % ROTATIONS]}};
}

// Returns ROTATIONS for a letter that is no rotation.
static int rotation_of_letter(char letter) {
    int rotation = 0;
    while (rotation < ROTATIONS && "nesw"[rotation] != to_lower(letter) &&
           "0r2l"[rotation] != to_lower(letter))
        rotation++;
    return rotation;
}

// Takes the mark and the blanks round it, if it comes next.
static bool take_mark(Span *rest, const char *mark) {
    *rest = span_trim(*rest);
    const bool is_next = span_starts_with(*rest, mark);
    *rest = span_trim(span_after(*rest, is_next));
    return is_next;
}

// Returns NO_TURN if the text does not start with the name of one.
static int take_turn(Span *rest) {
    if (rest->length < strlen("L.NE") || rest->start[1] != '.')
        return NO_TURN;
    const Piece piece = piece_of_letter(rest->start[0]);
    const int from = rotation_of_letter(rest->start[2]);
    const int to = rotation_of_letter(rest->start[3]);
    *rest = span_after(*rest, strlen("L.NE"));
    if (piece == NO_PIECE || from == ROTATIONS || to == ROTATIONS || from == to)
        return NO_TURN;
    return ((int)piece * ROTATIONS + from) * ROTATIONS + to;
}

static bool take_shift(Span *rest, int8_t *shift) {
    const bool is_negative = !take_mark(rest, "+") && take_mark(rest, "-");
    int64_t number = 0;
    if (!span_take_number(rest, &number) || number > LONGEST_KICK)
        return false;
    *shift = (int8_t)(is_negative ? -number : number);
    return true;
}

static bool read_kick_list(Span rest, KickList *list) {
    for (list->count = 0; list->count < MOST_KICKS && take_mark(&rest, "("); list->count++) {
        Kick *kick = &list->kicks[list->count];
        take_mark(&rest, "@");
        if (!take_shift(&rest, &kick->x) || !take_mark(&rest, ",") ||
            !take_shift(&rest, &kick->y) || !take_mark(&rest, ")"))
            return false;
    }
    return list->count > 0 && rest.length == 0;
}

// `copied` gets the turn that an entry with & names. A later entry replaces an earlier one, as it
// does in solution-finder.
static bool read_entry(Span entry, KickTable *table, int copied[TURNS]) {
    const int turn = take_turn(&entry);
    if (turn == NO_TURN)
        return false;
    if (!take_mark(&entry, "="))
        take_mark(&entry, ":");
    copied[turn] = turn;
    if (!take_mark(&entry, "&"))
        return read_kick_list(entry, kicks_of_turn(table, turn));
    kicks_of_turn(table, turn)->count = 0;
    copied[turn] = take_turn(&entry);
    return copied[turn] != NO_TURN && entry.length == 0;
}

// Follows each & to its kicks, and checks that no turn is missing. Only the half turns may be, and
// then all of them.
static bool complete_table(KickTable *table, const int copied[TURNS], size_t line,
                           hp_error *error) {
    bool has_half_turns = false;
    for (int turn = 0; turn < TURNS; turn++)
        has_half_turns |= quarters_of_turn(turn) == HALF_TURN && copied[turn] != NO_TURN;
    for (int turn = 0; turn < TURNS; turn++) {
        const int quarters = quarters_of_turn(turn);
        if (quarters == 0 || (quarters == HALF_TURN && !has_half_turns))
            continue;
        int source = turn;
        for (int step = 0; step < TURNS && copied[source] != NO_TURN; step++)
            source = copied[source];
        if (copied[source] == NO_TURN)
            return fail_input(error, line,
                              "the kick table has no entry for %s; expected all 56 quarter turns, "
                              "and all 28 half turns or none",
                              name_of_turn(source).text);
        if (copied[source] != source || kicks_of_turn(table, source)->count == 0)
            return fail_input(error, line, "in the kick table, the & of %s leads round in a circle",
                              name_of_turn(turn).text);
        *kicks_of_turn(table, turn) = *kicks_of_turn(table, source);
    }
    return true;
}

static bool read_custom_table(const Key *key, KickTable *table, hp_error *error) {
    if (!strpbrk(key->value, "(=") && strpbrk(key->value, "./"))
        return fail_key(error, key,
                        "one of " KICK_TABLE_NAMES ", or a file in the option 'kicks-file'");
    if (!strpbrk(key->value, "(="))
        return fail_choice(error, key, KICK_TABLE_NAMES);
    int copied[TURNS];
    for (int turn = 0; turn < TURNS; turn++)
        copied[turn] = NO_TURN;
    for (Span rest = span_of(key->value); rest.length > 0;) {
        const Span entry = span_trim(span_take_until(&rest, ';'));
        if (entry.length > 0 && !read_entry(entry, table, copied))
            return fail_input(error, key->line,
                              "the kick table has %s; expected an entry like L.NE=(0,0)(-1,+1) or "
                              "J.NE=&L.NE, with at most %d kicks of at most %d cells",
                              quote(entry).text, MOST_KICKS, LONGEST_KICK);
    }
    return complete_table(table, copied, key->line, error);
}

bool kicks_read(const Key *key, bool has_half_turns, KickTable *table, hp_error *error) {
    *table = (KickTable){.system = key ? kick_system_named(span_of(key->value)) : KICKS_SRS};
    if (!key || table->system != KICKS_CUSTOM)
        fill_named_table(table);
    else if (!read_custom_table(key, table, error))
        return false;
    if (has_half_turns)
        return table->turns[PIECE_T][NORTH][SOUTH].count > 0 ||
               fail_input(error, key ? key->line : 0,
                          "the kick table '%s' has no half turns, which soft-180 needs; set the "
                          "key 'kicks' to jstris, nullpomino or none",
                          kick_system_name(table->system));
    for (int turn = 0; turn < TURNS; turn++)
        if (quarters_of_turn(turn) == HALF_TURN)
            kicks_of_turn(table, turn)->count = 0;
    return true;
}
