// The paths of a group are found by a depth-first search from each of its cells. A hash table keeps
// the search from listing a set of cells twice. A group with no loop is a tree and needs no table,
// because a path in a tree is fixed by its two ends.
//
// The code of a move has two halves:
//
//     bits 63 to 32    the index on the board of the first cell of the move's group
//     bits 31 to 0     0 for the group's loop, or else the number of the move in the group, from 1
//
// If it matters what a loop encloses, the loops of level/loops.h come before a group's paths.
#include "games/dots/paths.h"

#include "base/hash.h"
#include "base/numeric.h"
#include "games/dots/level/loops.h"

enum { PATH_NUMBER_BITS = 32, FIRST_TABLE_SIZE = 256, LOOP_STEPS_PER_PATH = 8 };

// Each pass over a board or a group takes a new number, and marks things by storing that number in
// them. So marks never need to be cleared.
typedef uint64_t PassNumber;

typedef struct {
    Hash128 key;
    PassNumber pass; // The slot is free unless this is the pass of the current group.
} PathTableSlot;

struct DotsPathFinder {
    MoveVisitor numbering; // It gives a move its code, and passes it on to `visitor`.
    DotsLoopFinder *loops; // It is NULL if all the loops of a colour have the same effect.
    Memory *memory;
    DotsSquareRule squares;
    size_t paths_per_group;
    PassNumber last_pass;
    PassNumber *cell_marks;   // A cell is marked once its group is found.
    PassNumber *colour_marks; // A colour is marked once a loop of it is listed.
    Cell *group, *path;
    uint8_t *sides_tried; // For each cell of the path, how many of its sides have been tried.
    bool *is_on_path; // It has an entry for each cell of the board, and is all false between calls.
    // A hash set with linear probing, whose size is a power of two. It holds the sets of cells that
    // were listed, and the pairs of a set and an end from which the search has gone on.
    PathTableSlot *table;
    size_t table_size, table_count;

    // These describe the current group.
    DotsBoard board;
    Symbol colour;
    size_t group_size;
    size_t pairs; // The number of pairs of its dots that are neighbours.
    size_t paths_tried;
    PassNumber group_pass;
    uint64_t code; // The code of the last path that was listed, or of the loop before that.
    DotsPathVisitor *visitor;
    bool stopped; // True if the visitor has ended the listing.
};

static bool visit_next_move(MoveVisitor *visitor, Move move) {
    DotsPathFinder *finder = (DotsPathFinder *)visitor;
    finder->stopped = !finder->visitor->visit(finder->visitor, move, ++finder->code);
    return !finder->stopped;
}

// The finder and its arrays lie in one block. A loop lists one cell more than it has.
DotsPathFinder *dots_paths_new(const DotsSetup *setup, size_t paths_per_group, Memory *memory) {
    const size_t cells = grid_area(setup->base.grid) + 1;
    const size_t marks = cells + (size_t)setup->symbol_count;
    const size_t cell_bytes = 2 * sizeof(Cell) + sizeof(uint8_t) + sizeof(bool);
    DotsPathFinder *finder =
        memory_alloc(memory, 1, sizeof *finder + marks * sizeof(PassNumber) + cells * cell_bytes);
    if (!finder)
        return NULL;
    *finder = (DotsPathFinder){.numbering = {visit_next_move},
                               .memory = memory,
                               .squares = setup->squares,
                               .paths_per_group = paths_per_group};
    finder->cell_marks = (PassNumber *)(finder + 1);
    finder->colour_marks = finder->cell_marks + cells;
    finder->group = (Cell *)(finder->cell_marks + marks);
    finder->path = finder->group + cells;
    finder->sides_tried = (uint8_t *)(finder->path + cells);
    finder->is_on_path = (bool *)(finder->sides_tried + cells);
    if (setup->enclosed != DOTS_ENCLOSED_STAY &&
        !(finder->loops = dots_loops_new(setup, LOOP_STEPS_PER_PATH * paths_per_group, memory))) {
        memory_free(finder);
        return NULL;
    }
    return finder;
}

void dots_paths_free(DotsPathFinder *finder) {
    if (!finder)
        return;
    memory_free(finder->loops);
    memory_free(finder->table);
    memory_free(finder);
}

// ---- Groups and their loops

static bool has_group_colour(const DotsPathFinder *finder, Cell cell) {
    return dots_at(finder->board, cell) == finder->colour;
}

// Makes the group of `first` the current one, and marks its cells with `pass`.
static void find_group(DotsPathFinder *finder, Cell first, PassNumber pass) {
    finder->colour = dots_at(finder->board, first);
    assert(finder->colour != SYMBOL_EMPTY);
    finder->code = (uint64_t)dots_index(finder->board, first) << PATH_NUMBER_BITS;
    finder->group[0] = first;
    finder->group_size = 1;
    finder->cell_marks[dots_index(finder->board, first)] = pass;
    size_t inner_sides = 0;
    for (size_t done = 0; done < finder->group_size; done++) {
        for (int side = 0; side < SIDES; side++) {
            const Cell next = cell_beside(finder->group[done], side);
            if (!has_group_colour(finder, next))
                continue;
            inner_sides++;
            PassNumber *mark = &finder->cell_marks[dots_index(finder->board, next)];
            if (*mark != pass)
                finder->group[finder->group_size++] = next;
            *mark = pass;
        }
    }
    finder->pairs = inner_sides / 2;
    assert(inner_sides % 2 == 0 && finder->pairs + 1 >= finder->group_size);
}

// Returns true if the group has no loop. A connected graph is a tree if it has fewer edges than
// vertices.
static bool is_tree(const DotsPathFinder *finder) {
    return finder->pairs < finder->group_size;
}

// Returns true if the group has a square, and sets `square` to it.
static bool find_square(DotsPathFinder *finder, Move *square) {
    for (size_t i = 0; i < finder->group_size; i++) {
        Cell *corners = finder->path;
        corners[0] = corners[4] = finder->group[i];
        corners[1] = (Cell){corners[0].x + 1, corners[0].y};
        corners[2] = (Cell){corners[0].x + 1, corners[0].y + 1};
        corners[3] = (Cell){corners[0].x, corners[0].y + 1};
        *square = (Move){.cells = corners, .count = DOTS_SQUARE_LENGTH};
        if (has_group_colour(finder, corners[1]) && has_group_colour(finder, corners[2]) &&
            has_group_colour(finder, corners[3]))
            return true;
    }
    return false;
}

// Returns a loop of a group that is no tree. It searches depth first until it steps onto a cell
// that it has seen. Cells stay marked when it backs out of a dead end, but it never meets those
// again.
static Move find_any_loop(DotsPathFinder *finder) {
    assert(!is_tree(finder));
    Cell *path = finder->path;
    size_t length = 1;
    path[0] = finder->group[0];
    finder->sides_tried[0] = 0;
    for (;;) {
        assert(length > 0);
        const Cell last = path[length - 1];
        finder->is_on_path[dots_index(finder->board, last)] = true;
        if (finder->sides_tried[length - 1] == SIDES) {
            length--;
            continue;
        }
        const Cell next = cell_beside(last, finder->sides_tried[length - 1]++);
        path[length] = next;
        if (!has_group_colour(finder, next) || (length > 1 && cell_equal(next, path[length - 2])))
            continue;
        if (finder->is_on_path[dots_index(finder->board, next)])
            break;
        finder->sides_tried[length++] = 0;
    }
    for (size_t i = 0; i < finder->group_size; i++)
        finder->is_on_path[dots_index(finder->board, finder->group[i])] = false;
    size_t first = 0;
    while (!cell_equal(path[first], path[length]))
        first++;
    assert(length + 1 - first >= DOTS_SQUARE_LENGTH);
    return (Move){.cells = path + first, .count = length + 1 - first};
}

// Returns true if the group has a loop that the rules allow, and sets `loop` to it.
static bool find_loop(DotsPathFinder *finder, Move *loop) {
    if (finder->squares == DOTS_SQUARES_NO || is_tree(finder))
        return false;
    if (find_square(finder, loop))
        return true;
    if (finder->squares != DOTS_SQUARES_LOOPS)
        return false;
    *loop = find_any_loop(finder);
    return true;
}

// ---- The table

// Returns the slot that holds the key, or else the free slot in which it belongs.
static PathTableSlot *find_slot(const DotsPathFinder *finder, Hash128 key) {
    assert(finder->table_count < finder->table_size);
    size_t at = key.low & (finder->table_size - 1);
    while (finder->table[at].pass == finder->group_pass && !hash_equal(finder->table[at].key, key))
        at = (at + 1) & (finder->table_size - 1);
    return &finder->table[at];
}

// Grows the table if the two keys of one more path would make it over half full. Returns false if
// memory ran out.
static bool reserve_two_keys(DotsPathFinder *finder) {
    if (2 * (finder->table_count + 2) <= finder->table_size)
        return true;
    PathTableSlot *old = finder->table;
    const size_t old_size = finder->table_size;
    const size_t size = max_size(FIRST_TABLE_SIZE, 2 * old_size);
    PathTableSlot *larger = memory_alloc(finder->memory, size, sizeof *larger);
    if (!larger)
        return false;
    finder->table = larger;
    finder->table_size = size;
    for (size_t i = 0; i < old_size; i++)
        if (old[i].pass == finder->group_pass)
            *find_slot(finder, old[i].key) = old[i];
    memory_free(old);
    return true;
}

// Returns true if it added the key to the table, and false if the key was there already.
static bool add_key(DotsPathFinder *finder, Hash128 key) {
    PathTableSlot *slot = find_slot(finder, key);
    if (slot->pass == finder->group_pass)
        return false;
    *slot = (PathTableSlot){.key = key, .pass = finder->group_pass};
    finder->table_count++;
    return true;
}

// Returns the hash with a cell added, or taken out if it was in. This is Zobrist hashing: each cell
// has one random number as a member of the set, and another as the end of the path.
static Hash128 toggle_cell(Hash128 hash, size_t cell, bool as_end) {
    const uint64_t number = (4 * (uint64_t)cell + 2 * (uint64_t)as_end + 1) * RANDOM_STEP;
    return (Hash128){.low = hash.low ^ random_mix(number),
                     .high = hash.high ^ random_mix(number + RANDOM_STEP)};
}

// ---- Listing the paths

// Lists the current path, unless one through the same cells is listed elsewhere. `cells` is the
// hash of its cells. Returns true if the search should extend the path. How a path can be extended
// depends only on its cells and its end, so that is done once for each such pair.
static bool try_path(DotsPathFinder *finder, Hash128 cells, size_t length) {
    assert(length >= 2 && length <= finder->group_size);
    const size_t end = dots_index(finder->board, finder->path[length - 1]);
    if (!is_tree(finder) && !add_key(finder, toggle_cell(cells, end, true)))
        return false;
    finder->paths_tried++;
    // In a tree each path is found twice, once from each end.
    const bool is_new =
        is_tree(finder) ? dots_index(finder->board, finder->path[0]) < end : add_key(finder, cells);
    if (is_new)
        visit_next_move(&finder->numbering, (Move){.cells = finder->path, .count = length});
    return true;
}

// Lists the paths that start at `first`, and returns false if it had to stop early. Even then it
// backs out of the path cell by cell, which leaves `is_on_path` clear.
static bool list_paths_from(DotsPathFinder *finder, Cell first) {
    assert(!finder->is_on_path[dots_index(finder->board, first)]);
    bool go_on = true;
    size_t length = 1;
    Hash128 cells = toggle_cell((Hash128){0}, dots_index(finder->board, first), false);
    finder->path[0] = first;
    finder->sides_tried[0] = 0;
    while (length > 0) {
        const Cell last = finder->path[length - 1];
        const bool must_back_out = !go_on || finder->sides_tried[length - 1] == SIDES;
        finder->is_on_path[dots_index(finder->board, last)] = !must_back_out;
        if (must_back_out) {
            cells = toggle_cell(cells, dots_index(finder->board, last), false);
            length--;
            continue;
        }
        const Cell next = cell_beside(last, finder->sides_tried[length - 1]++);
        finder->path[length] = next;
        if (!has_group_colour(finder, next) || finder->is_on_path[dots_index(finder->board, next)])
            continue;
        const Hash128 with_next = toggle_cell(cells, dots_index(finder->board, next), false);
        go_on = finder->paths_tried < finder->paths_per_group &&
                (is_tree(finder) || reserve_two_keys(finder));
        if (go_on && try_path(finder, with_next, length + 1)) {
            cells = with_next;
            finder->sides_tried[length++] = 0;
        }
        go_on &= !finder->stopped;
    }
    assert(hash_equal(cells, (Hash128){0}));
    return go_on;
}

// Returns true if it listed every numbered move of the current group.
static bool list_paths_of_group(DotsPathFinder *finder) {
    const bool has_all_loops = !finder->loops || is_tree(finder) ||
                               dots_loops_list(finder->loops, finder->board, finder->group,
                                               finder->group_size, &finder->numbering);
    if (finder->stopped)
        return false;
    finder->group_pass = ++finder->last_pass;
    finder->table_count = finder->paths_tried = 0;
    for (size_t i = 0; i < finder->group_size; i++)
        if (!list_paths_from(finder, finder->group[i]))
            return false;
    return has_all_loops;
}

bool dots_paths_list(DotsPathFinder *finder, DotsBoard board, DotsPathVisitor *visitor) {
    const PassNumber pass = ++finder->last_pass;
    bool complete = true;
    finder->board = board;
    finder->visitor = visitor;
    finder->stopped = false;
    for (Cell cell = {0, 0}; cell.x < board.width; cell.x++) {
        for (cell.y = 0; cell.y < board.height; cell.y++) {
            const size_t index = dots_index(board, cell);
            if (board.dots[index] == SYMBOL_EMPTY || finder->cell_marks[index] == pass)
                continue;
            find_group(finder, cell, pass);
            Move loop;
            if (!finder->loops && finder->colour_marks[finder->colour] != pass &&
                find_loop(finder, &loop)) {
                finder->colour_marks[finder->colour] = pass;
                finder->stopped = !visitor->visit(visitor, loop, finder->code);
            }
            if (!finder->stopped && finder->group_size > 1)
                complete &= list_paths_of_group(finder);
            if (finder->stopped)
                return false;
        }
    }
    return complete;
}

// ---- Finding a move by its code

typedef struct {
    DotsPathVisitor visitor;
    uint64_t code;
    Move *move;
} PathLookup;

static bool stop_at_code(DotsPathVisitor *visitor, Move move, uint64_t code) {
    const PathLookup *lookup = (PathLookup *)visitor;
    *lookup->move = move;
    return code != lookup->code;
}

// It lists the paths of the move's group again, as far as the move.
bool dots_paths_find(DotsPathFinder *finder, DotsBoard board, uint64_t code, Move *move) {
    const int32_t first = (int32_t)(code >> PATH_NUMBER_BITS);
    PathLookup lookup = {.visitor.visit = stop_at_code, .code = code, .move = move};
    finder->board = board;
    finder->stopped = false;
    find_group(finder, (Cell){first / board.height, first % board.height}, ++finder->last_pass);
    if (code == finder->code)
        return find_loop(finder, move);
    finder->visitor = &lookup.visitor;
    list_paths_of_group(finder);
    finder->visitor = NULL;
    return finder->stopped;
}
