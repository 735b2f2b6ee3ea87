#include "games/tetris/playfield.h"

#include "base/numeric.h"

// Returns how many poses of a piece the search can see. A piece whose centre is PIECE_RADIUS rows
// above the stack is clear of it in every rotation.
static size_t count_poses(const TetrisSetup *setup) {
    return ROTATIONS * (size_t)setup->width * ((size_t)setup->height + PIECE_RADIUS);
}

size_t playfield_scratch_size(const TetrisSetup *setup) {
    return setup->soft_drop ? count_poses(setup) * (sizeof(Pose) + sizeof(bool)) : 0;
}

Playfield playfield_of(const TetrisSetup *setup, const TetrisPosition *position, void *scratch) {
    Playfield field = {.setup = setup, .position = position};
    if (setup->soft_drop) {
        field.seen = scratch;
        field.is_seen = (bool *)(field.seen + count_poses(setup));
    }
    return field;
}

static int32_t ceiling_of(const Playfield *field) {
    return tetris_rows_in_play(field->setup, field->position);
}

// Returns true if the cell is between the walls, above the floor, and not filled.
static bool is_free(const Playfield *field, Cell cell) {
    return cell.x >= 0 && cell.x < field->setup->width && cell.y >= 0 &&
           (cell.y >= field->position->top ||
            tetris_row(field->setup, field->position, cell.y)[cell.x] == SYMBOL_EMPTY);
}

// Returns true if the piece's cells are free once they are moved up by `dy` rows.
static bool cells_fit(const Playfield *field, const Cell *cells, int32_t dy) {
    for (int i = 0; i < PIECE_CELLS; i++)
        if (!is_free(field, (Cell){cells[i].x, cells[i].y + dy}))
            return false;
    return true;
}

// Returns how far the cells must move up for nothing to be filled above any of them. So it is 0 for
// the cells at which a hard drop ends. They must be between the walls.
static int32_t depth_below_surface(const Playfield *field, const Cell *cells) {
    const int32_t *heights = tetris_heights(field->setup, field->position);
    int32_t depth = INT32_MIN;
    for (int i = 0; i < PIECE_CELLS; i++)
        depth = max_i32(depth, heights[cells[i].x] - cells[i].y);
    return depth;
}

// ---- Soft drops

// The search for the ways by which one piece can come to some poses.
typedef struct {
    const Playfield *field;
    size_t count; // The number of poses that it has seen.
} DropSearch;

// The centre is one of the piece's cells, so a pose that fits has a flag or is clear of the stack.
static bool has_flag(const Playfield *field, Pose pose) {
    return cell_is_inside(pose.centre, field->setup->width, field->position->top + PIECE_RADIUS);
}

static bool *seen_flag(const Playfield *field, Pose pose) {
    assert(has_flag(field, pose));
    const Cell centre = pose.centre;
    const size_t index = (size_t)centre.y * (size_t)field->setup->width + (size_t)centre.x;
    return &field->is_seen[index * ROTATIONS + (size_t)pose.rotation];
}

static bool was_seen(const Playfield *field, Pose pose) {
    return has_flag(field, pose) && *seen_flag(field, pose);
}

// Forgets all but the first `count` poses that were seen.
static void forget_poses(DropSearch *search, size_t count) {
    while (search->count > count)
        *seen_flag(search->field, search->field->seen[--search->count]) = false;
}

static bool pose_fits(const Playfield *field, Pose pose) {
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    return cells_fit(field, cells, 0);
}

static Pose shifted(Pose pose, int32_t dx, int32_t dy) {
    return (Pose){pose.piece, pose.rotation, {pose.centre.x + dx, pose.centre.y + dy}};
}

// Adds the pose and those straight above it to the search, as far as they fit and are new. Returns
// true if they lead out above the stack.
static bool climb(DropSearch *search, Pose pose) {
    const Playfield *field = search->field;
    for (; !was_seen(field, pose) && pose_fits(field, pose); pose.centre.y++) {
        if (!has_flag(field, pose))
            return true;
        *seen_flag(field, pose) = true;
        field->seen[search->count++] = pose;
    }
    return false;
}

static const KickList *kicks_into(const Playfield *field, Pose pose, int rotation) {
    return &field->setup->kicks.turns[pose.piece][pose.rotation][rotation];
}

// Returns the kick that a turn into this rotation takes, which is the first that fits, or -1.
static int kick_taken(const Playfield *field, Pose pose, int rotation) {
    const KickList *list = kicks_into(field, pose, rotation);
    for (int attempt = 0; attempt < list->count; attempt++) {
        const Kick kick = list->kicks[attempt];
        if (pose_fits(field, shifted((Pose){pose.piece, rotation, pose.centre}, kick.x, kick.y)))
            return attempt;
    }
    return -1;
}

// Climbs from each pose that one slide or one turn takes to this one. Returns as `climb` does.
static bool step_back(DropSearch *search, Pose pose) {
    if (climb(search, shifted(pose, -1, 0)) || climb(search, shifted(pose, 1, 0)))
        return true;
    for (int rotation = 0; rotation < ROTATIONS; rotation++) {
        const Pose turned = {pose.piece, rotation, pose.centre};
        const KickList *list = kicks_into(search->field, turned, pose.rotation);
        for (int attempt = 0; attempt < list->count; attempt++) {
            const Kick kick = list->kicks[attempt];
            const Pose before = shifted(turned, -kick.x, -kick.y);
            if (!was_seen(search->field, before) &&
                kick_taken(search->field, before, pose.rotation) == attempt &&
                climb(search, before))
                return true;
        }
    }
    return false;
}

// Returns true if a soft drop can bring the piece to the cells, in any of its rotations. If not,
// then none of the poses that it saw can be reached, and the search keeps them so as to skip them.
static bool can_reach(DropSearch *search, Piece piece, const Cell *cells) {
    const size_t first = search->count;
    bool is_out = false;
    Pose pose;
    for (int rotation = 0; !is_out && rotation < ROTATIONS; rotation++)
        is_out = pose_covering(piece, rotation, cells, &pose) && climb(search, pose);
    for (size_t done = first; !is_out && done < search->count; done++)
        is_out = step_back(search, search->field->seen[done]);
    if (is_out)
        forget_poses(search, first);
    return is_out;
}

// ---- Listing and checking

// Visits the places at which the piece can lock in the pose's rotation and column, from the lowest.
static bool visit_column(DropSearch *search, Pose pose, MoveVisitor *visitor) {
    const Playfield *field = search->field;
    Cell cells[PIECE_CELLS];
    pose_cells(pose, cells);
    if (!cells_fit(field, cells, field->position->top + PIECE_RADIUS))
        return true;
    const int32_t landing = pose.centre.y + depth_below_surface(field, cells);
    for (pose.centre.y = field->setup->soft_drop ? 0 : landing; pose.centre.y <= landing;
         pose.centre.y++) {
        pose_cells(pose, cells);
        // The cells are sorted, so the last is in the piece's top row.
        const bool can_lock = cells[PIECE_CELLS - 1].y < ceiling_of(field) &&
                              cells_fit(field, cells, 0) && !cells_fit(field, cells, -1) &&
                              (pose.centre.y == landing || can_reach(search, pose.piece, cells));
        if (can_lock && !visitor->visit(visitor, (Move){cells, PIECE_CELLS, (int32_t)pose.piece}))
            return false;
    }
    return true;
}

bool playfield_visit_drops(const Playfield *field, Piece piece, MoveVisitor *visitor) {
    DropSearch search = {.field = field};
    bool goes_on = true;
    for (int rotation = 0; rotation < piece_shape_count(piece); rotation++)
        for (int32_t x = 0; goes_on && x < field->setup->width; x++)
            goes_on = visit_column(&search, (Pose){piece, rotation, {x, 0}}, visitor);
    forget_poses(&search, 0);
    return goes_on;
}

bool playfield_check_drop(const Playfield *field, Piece piece, const Cell *cells, char *reason) {
    for (int i = 0; i < PIECE_CELLS; i++) {
        if (!cell_is_inside(cells[i], field->setup->width, ceiling_of(field)))
            return reject(reason, "%d,%d is outside the %d columns and %d rows in play", cells[i].x,
                          cells[i].y, field->setup->width, ceiling_of(field));
        if (!is_free(field, cells[i]))
            return reject(reason, "%d,%d is filled", cells[i].x, cells[i].y);
    }
    Pose pose;
    if (!pose_of_cells(piece, cells, &pose))
        return reject(reason, "these cells are not the shape of %c", PIECE_LETTERS[piece]);
    if (cells_fit(field, cells, -1))
        return reject(reason, "the piece would fall further");
    if (depth_below_surface(field, cells) == 0)
        return true;
    if (!field->setup->soft_drop)
        return reject(reason, "the piece cannot fall straight to there");
    DropSearch search = {.field = field};
    const bool is_reached = can_reach(&search, piece, cells);
    forget_poses(&search, 0);
    return is_reached || reject(reason, "no slides and turns bring the piece there");
}
