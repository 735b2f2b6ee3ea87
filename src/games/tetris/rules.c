// Tetris' referee. Above the board there is open space, in which a piece may turn and shift.
#include <string.h>

#include "base/numeric.h"
#include "games/tetris/fumen.h"
#include "games/tetris/tetris.h"

enum { SKY = 2 * REACH + 1 }; // rows of centres above the stack, of which the highest is free of it

typedef struct {
    const TetrisSetup *setup;
    const TetrisPosition *position;
    Pose *reached; // by a soft drop
    bool *is_reached;
} Field;

static size_t count_poses(const TetrisSetup *setup, int32_t top) {
    return ROTATIONS * (size_t)setup->width * ((size_t)top + SKY);
}

void tetris_set_sizes(TetrisSetup *setup) {
    setup->base.position_size =
        sizeof(TetrisPosition) + grid_area(setup->base.grid) * sizeof(Symbol);
    setup->base.scratch_size =
        setup->soft ? count_poses(setup, setup->height) * (sizeof(Pose) + 1) : 0;
}

static Field field_of(const Setup *base, const void *position, void *scratch) {
    const TetrisSetup *setup = tetris_setup(base);
    Pose *reached = scratch;
    return (Field){setup, position, reached,
                   setup->soft ? (bool *)(reached + count_poses(setup, setup->height)) : NULL};
}

static Symbol *row_at(const TetrisSetup *setup, const TetrisPosition *position, int32_t y) {
    return (Symbol *)position->cells + (size_t)y * (size_t)setup->width;
}

static bool is_free(const Field *field, Cell cell) {
    return cell.x >= 0 && cell.x < field->setup->width && cell.y >= 0 &&
           (cell.y >= field->position->top ||
            row_at(field->setup, field->position, cell.y)[cell.x] == SYMBOL_EMPTY);
}

static bool cells_fit(const Field *field, const Cell *cells, int32_t rise) {
    for (int i = 0; i < PIECE_CELLS; i++)
        if (!is_free(field, (Cell){cells[i].x, cells[i].y + rise}))
            return false;
    return true;
}

static bool fits(const Field *field, Pose pose) {
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    return cells_fit(field, cells, 0);
}

static bool is_full(const TetrisSetup *setup, const Symbol *row) {
    for (int32_t x = 0; x < setup->width; x++)
        if (row[x] == SYMBOL_EMPTY)
            return false;
    return true;
}

// Only rows from `low` to `high` can be full.
static void clear_rows(const TetrisSetup *setup, TetrisPosition *position, int32_t low,
                       int32_t high, EventSink *sink) {
    int32_t gone = 0;
    for (int32_t y = low; y < position->top && (gone > 0 || y <= high); y++) {
        Symbol *row = row_at(setup, position, y);
        const bool full = y <= high && is_full(setup, row);
        for (int32_t x = 0; (full || gone > 0) && x < setup->width; x++) {
            if (row[x] != SYMBOL_EMPTY)
                emit_event(sink, (Event){full ? HP_EVENT_REMOVED : HP_EVENT_MOVED,
                                         row[x],
                                         {x, y},
                                         {x, y - gone},
                                         0});
            if (!full)
                row_at(setup, position, y - gone)[x] = row[x];
            row[x] = SYMBOL_EMPTY;
        }
        gone += full;
    }
    position->top -= gone;
    position->cleared += gone;
    position->filled -= (int64_t)gone * setup->width;
}

static void start(const Setup *base, void *bytes, void *scratch) {
    (void)scratch;
    const TetrisSetup *setup = tetris_setup(base);
    TetrisPosition *position = memset(bytes, 0, sizeof *position);
    for (size_t i = 0; i < grid_area(base->grid); i++) {
        position->cells[i] = base->grid->cells[i];
        if (position->cells[i] != SYMBOL_EMPTY) {
            position->filled++;
            position->top = (int32_t)(i / (size_t)setup->width) + 1;
        }
    }
    clear_rows(setup, position, 0, position->top, NULL);
}

// A centre is one of its piece's cells, so a pose that fits has a place.
static bool *mark_of(const Field *field, Pose pose) {
    return &field->is_reached[((size_t)pose.centre.y * (size_t)field->setup->width +
                               (size_t)pose.centre.x) *
                                  ROTATIONS +
                              (size_t)pose.rotation];
}

// Returns whether the pose fits.
static bool visit_pose(const Field *field, Pose pose, size_t *count) {
    if (!fits(field, pose))
        return false;
    if (pose.centre.y < field->position->top + SKY && !*mark_of(field, pose)) {
        *mark_of(field, pose) = true;
        field->reached[(*count)++] = pose;
    }
    return true;
}

static void find_soft_drops(const Field *field, Piece piece) {
    size_t count = 0;
    memset(field->is_reached, 0, count_poses(field->setup, field->position->top));
    for (int rotation = 0; rotation < ROTATIONS; rotation++)
        for (int32_t x = 0; x < field->setup->width; x++)
            visit_pose(field, (Pose){piece, rotation, {x, field->position->top + SKY - 1}}, &count);
    for (size_t done = 0; done < count; done++) {
        const Pose pose = field->reached[done];
        const Cell at = pose.centre;
        visit_pose(field, (Pose){piece, pose.rotation, {at.x - 1, at.y}}, &count);
        visit_pose(field, (Pose){piece, pose.rotation, {at.x + 1, at.y}}, &count);
        visit_pose(field, (Pose){piece, pose.rotation, {at.x, at.y - 1}}, &count);
        for (int quarters = 1; quarters < ROTATIONS; quarters += 2) {
            const int rotation = (pose.rotation + quarters) % ROTATIONS;
            for (int attempt = 0; attempt < KICKS; attempt++) {
                const Cell kick = piece_kick(piece, pose.rotation, rotation, attempt);
                if (visit_pose(field, (Pose){piece, rotation, {at.x + kick.x, at.y + kick.y}},
                               &count))
                    break;
            }
        }
    }
}

static bool falls_straight(const Field *field, const Cell *cells) {
    for (int i = 0; i < PIECE_CELLS; i++)
        for (Cell above = cells[i]; above.y < field->position->top; above.y++)
            if (!is_free(field, above))
                return false;
    return true;
}

// After find_soft_drops.
static bool was_reached(const Field *field, Piece piece, const Cell *cells) {
    Pose pose;
    for (int rotation = 0; rotation < ROTATIONS; rotation++)
        if (pose_covering(piece, rotation, cells, &pose) && *mark_of(field, pose))
            return true;
    return false;
}

static int32_t ceiling_of(const Field *field) {
    return field->setup->lines != NO_LINES ? field->setup->lines - field->position->cleared
                                           : field->setup->height;
}

Piece tetris_playable_piece(const TetrisSetup *setup, const TetrisPosition *position, int which) {
    const int32_t place = which == 0 ? position->first_unplayed : position->played + 1;
    return (size_t)place < setup->length && (which == 0 || setup->hold) ? setup->queue[place]
                                                                        : NO_PIECE;
}

static Piece playable_piece(const Field *field, int which) {
    return tetris_playable_piece(field->setup, field->position, which);
}

static bool visit_landings(const Field *field, Piece piece, MoveVisitor *visitor) {
    const int32_t highest = min_i32(field->position->top + REACH, ceiling_of(field) - 1);
    if (field->setup->soft)
        find_soft_drops(field, piece);
    for (Pose pose = {piece, 0, {0, 0}}; pose.rotation < piece_shapes(piece); pose.rotation++) {
        for (pose.centre.x = 0; pose.centre.x < field->setup->width; pose.centre.x++) {
            for (pose.centre.y = 0; pose.centre.y <= highest; pose.centre.y++) {
                Cell cells[PIECE_CELLS];
                pose_cells(pose, cells);
                if (cells[PIECE_CELLS - 1].y < ceiling_of(field) && cells_fit(field, cells, 0) &&
                    !cells_fit(field, cells, -1) &&
                    (field->setup->soft ? was_reached(field, piece, cells)
                                        : falls_straight(field, cells)) &&
                    !visitor->visit(visitor, (Move){cells, PIECE_CELLS, (int32_t)piece}))
                    return false;
            }
        }
    }
    return true;
}

static bool visit_moves(const Setup *base, const void *bytes, void *scratch, MoveVisitor *visitor) {
    const Field field = field_of(base, bytes, scratch);
    const Piece first = playable_piece(&field, 0);
    const Piece second = playable_piece(&field, 1);
    return (first == NO_PIECE || visit_landings(&field, first, visitor)) &&
           (second == NO_PIECE || second == first || visit_landings(&field, second, visitor));
}

static bool check_piece(const Field *field, Piece piece, char *reason) {
    const Piece first = playable_piece(field, 0);
    const Piece second = playable_piece(field, 1);
    if (piece == first || piece == second)
        return true;
    if (first == NO_PIECE)
        return reject(reason, "the queue has run out");
    return second == NO_PIECE ? reject(reason, "the next piece is %c", PIECE_LETTERS[first])
                              : reject(reason, "the next pieces are %c and %c",
                                       PIECE_LETTERS[first], PIECE_LETTERS[second]);
}

static bool check_place(const Field *field, Piece piece, const Cell *cells, char *reason) {
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (!cell_is_inside(cells[i], field->setup->width, ceiling_of(field)))
            return reject(reason, "%d,%d is outside the %d columns and %d rows in play", cells[i].x,
                          cells[i].y, field->setup->width, ceiling_of(field));
        if (!is_free(field, cells[i]))
            return reject(reason, "%d,%d is filled", cells[i].x, cells[i].y);
    }
    bool has_shape = false;
    for (int rotation = 0; rotation < piece_shapes(piece) && !has_shape; rotation++)
        has_shape = pose_covering(piece, rotation, cells, &(Pose){0});
    if (!has_shape)
        return reject(reason, "these cells are not the shape of %c", PIECE_LETTERS[piece]);
    if (cells_fit(field, cells, -1))
        return reject(reason, "the piece would fall further");
    if (falls_straight(field, cells))
        return true;
    if (!field->setup->soft)
        return reject(reason, "the piece cannot fall straight to there");
    find_soft_drops(field, piece);
    return was_reached(field, piece, cells) ||
           reject(reason, "no slides and turns bring the piece there");
}

static bool apply(const Setup *base, void *bytes, void *scratch, Move move, EventSink *sink,
                  char *reason) {
    const Field field = field_of(base, bytes, scratch);
    const TetrisSetup *setup = field.setup;
    const Piece piece = (Piece)move.tag;
    TetrisPosition *position = bytes;
    if (!check_piece(&field, piece, reason) || !check_place(&field, piece, move.cells, reason))
        return false;
    if (piece == playable_piece(&field, 0))
        position->first_unplayed = position->played + 1;
    position->played++;
    position->filled += PIECE_CELLS;
    for (int i = 0; i < PIECE_CELLS; i++) {
        const Cell cell = move.cells[i];
        row_at(setup, position, cell.y)[cell.x] = setup->piece_symbols[piece];
        position->top = max_i32(position->top, cell.y + 1);
        emit_event(
            sink,
            (Event){.kind = HP_EVENT_APPEARED, .symbol = setup->piece_symbols[piece], .at = cell});
    }
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    clear_rows(setup, position, max_i32(move.cells[0].y - PIECE_CELLS + 1, 0),
               move.cells[0].y + PIECE_CELLS - 1, sink);
    emit_event(sink, (Event){.kind = HP_EVENT_STEP_ENDED});
    return true;
}

static Tile tile_at(const Setup *setup, const void *position, Cell cell) {
    return (Tile){.symbol = row_at(tetris_setup(setup), position, cell.y)[cell.x]};
}

// A piece is in the hold if a later one was played before it.
static Facts facts(const Setup *base, const void *bytes) {
    const TetrisSetup *setup = tetris_setup(base);
    const TetrisPosition *position = bytes;
    const bool holds = position->first_unplayed < position->played;
    const size_t next = (size_t)position->played + holds;
    return (Facts){.moves = position->played,
                   .tiles_left = position->filled,
                   .queue = setup->queue_symbols + next,
                   .queue_length = setup->length - next,
                   .held = holds ? setup->queue_symbols[position->first_unplayed] : SYMBOL_EMPTY};
}

static bool is_won(const Setup *base, const void *bytes, char *reason) {
    const TetrisSetup *setup = tetris_setup(base);
    const TetrisPosition *position = bytes;
    bool won = position->filled == 0 ||
               reject(reason, "%lld cells are still filled", (long long)position->filled);
    if (setup->lines != NO_LINES)
        won = won &&
              (position->cleared == setup->lines ||
               reject(reason, "%d of the %d lines are cleared", position->cleared, setup->lines));
    else
        won = won && (position->played > 0 || reject(reason, "no piece has been played"));
    return won;
}

static bool read_move(Span word, MoveList *list, hp_error *error) {
    static const char EXPECTED[] = "a piece and its four cells, such as T:3,0-4,0-5,0-4,1";
    if (fumen_matches(word))
        return fumen_read_moves(word, list, error);
    if (word.length < 3 || piece_of_letter(word.start[0]) == NO_PIECE || word.start[1] != ':')
        return fail_input(error, 0, "%s is not a move; expected %s", quote(word).text, EXPECTED);
    if (!moves_read_cells(list, span_after(word, 2), PIECE_CELLS, PIECE_CELLS, EXPECTED, error))
        return false;
    list->entries[list->count - 1].tag = (int32_t)piece_of_letter(word.start[0]);
    return true;
}

static void write_move(Move move, Text *text) {
    text_printf(text, "%c:", PIECE_LETTERS[move.tag]);
    move_write_cells(move, text);
}

const Rules TETRIS_RULES = {
    .setup_size = sizeof(TetrisSetup),
    .read = tetris_read,
    .read_move = read_move,
    .write_move = write_move,
    .start = start,
    .visit_moves = visit_moves,
    .apply = apply,
    .tile_at = tile_at,
    .facts = facts,
    .is_won = is_won,
    .resume = tetris_resume,
    .why_unplayable = tetris_why_unplayable,
    .reported_key = tetris_reported_key,
};
