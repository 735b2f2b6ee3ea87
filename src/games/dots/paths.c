#include "games/dots/paths.h"

#include "base/hash.h"
#include "base/numeric.h"

// A code is a group's first cell, above the move's place in that group. Place 0 is the loop.
enum { PLACE_BITS = 32, FIRST_TABLE_SIZE = 256 };

// Marks hold the number of the pass that set them, so that nothing needs clearing.
typedef uint64_t Pass;

typedef struct {
    Hash128 key;
    Pass pass;
} Entry;

struct Paths {
    Memory *memory;
    SquareRule squares;
    size_t most_steps;
    Pass pass;
    Pass *cell_marks, *colour_marks;
    Cell *group, *path;
    uint8_t *turns;
    bool *is_passed;
    Entry *table; // sets of cells, and sets with the cell where a path through them ends
    size_t table_size, table_count;

    // The current group
    DotsBoard board;
    Symbol colour;
    size_t group_size, joins, steps;
    Pass group_pass;
    uint64_t code;
    PathVisitor *visitor;
    bool stopped; // by the visitor
};

Paths *paths_new(const DotsSetup *setup, size_t most_steps, Memory *memory) {
    const size_t places = grid_area(setup->base.grid) + 1;
    const size_t marks = places + (size_t)setup->symbols;
    Paths *paths = memory_alloc(
        memory, 1, sizeof *paths + marks * sizeof(Pass) + places * (2 * sizeof(Cell) + 2));
    if (!paths)
        return NULL;
    *paths = (Paths){.memory = memory, .squares = setup->squares, .most_steps = most_steps};
    paths->cell_marks = (Pass *)(paths + 1);
    paths->colour_marks = paths->cell_marks + places;
    paths->group = (Cell *)(paths->cell_marks + marks);
    paths->path = paths->group + places;
    paths->turns = (uint8_t *)(paths->path + places);
    paths->is_passed = (bool *)(paths->turns + places);
    return paths;
}

void paths_free(Paths *paths) {
    if (paths)
        memory_free(paths->table);
    memory_free(paths);
}

static bool is_ours(const Paths *paths, Cell cell) {
    return dots_at(paths->board, cell) == paths->colour;
}

static void find_group(Paths *paths, Cell first, Pass pass) {
    paths->colour = dots_at(paths->board, first);
    paths->code = (uint64_t)dots_index(paths->board, first) << PLACE_BITS;
    paths->group[0] = first;
    paths->group_size = 1;
    paths->cell_marks[dots_index(paths->board, first)] = pass;
    size_t sides = 0;
    for (size_t done = 0; done < paths->group_size; done++) {
        for (int side = 0; side < SIDES; side++) {
            const Cell next = cell_beside(paths->group[done], side);
            if (!is_ours(paths, next))
                continue;
            sides++;
            Pass *mark = &paths->cell_marks[dots_index(paths->board, next)];
            if (*mark != pass)
                paths->group[paths->group_size++] = next;
            *mark = pass;
        }
    }
    paths->joins = sides / 2;
}

static bool is_tree(const Paths *paths) {
    return paths->joins < paths->group_size;
}

static bool find_square(Paths *paths, Move *square) {
    for (size_t i = 0; i < paths->group_size; i++) {
        Cell *corners = paths->path;
        corners[0] = corners[4] = paths->group[i];
        corners[1] = (Cell){corners[0].x + 1, corners[0].y};
        corners[2] = (Cell){corners[0].x + 1, corners[0].y + 1};
        corners[3] = (Cell){corners[0].x, corners[0].y + 1};
        *square = (Move){corners, 5, 0};
        if (is_ours(paths, corners[1]) && is_ours(paths, corners[2]) && is_ours(paths, corners[3]))
            return true;
    }
    return false;
}

// Walks on, and never returns to a dead end, until it meets its own track. The group has a loop.
static Move find_any_loop(Paths *paths) {
    Cell *track = paths->path;
    size_t length = 1;
    track[0] = paths->group[0];
    paths->turns[0] = 0;
    for (;;) {
        const Cell last = track[length - 1];
        paths->is_passed[dots_index(paths->board, last)] = true;
        if (paths->turns[length - 1] == SIDES) {
            length--;
            continue;
        }
        const Cell next = track[length] = cell_beside(last, paths->turns[length - 1]++);
        if (!is_ours(paths, next) || (length > 1 && cell_equal(next, track[length - 2])))
            continue;
        if (paths->is_passed[dots_index(paths->board, next)])
            break;
        paths->turns[length++] = 0;
    }
    for (size_t i = 0; i < paths->group_size; i++)
        paths->is_passed[dots_index(paths->board, paths->group[i])] = false;
    size_t first = 0;
    while (!cell_equal(track[first], track[length]))
        first++;
    return (Move){track + first, length + 1 - first, 0};
}

static bool find_loop(Paths *paths, Move *loop) {
    if (paths->squares == SQUARES_NO || is_tree(paths))
        return false;
    if (find_square(paths, loop))
        return true;
    if (paths->squares == SQUARES_LOOPS)
        *loop = find_any_loop(paths);
    return paths->squares == SQUARES_LOOPS;
}

static Entry *slot_for(const Paths *paths, Hash128 key) {
    size_t at = key.low & (paths->table_size - 1);
    while (paths->table[at].pass == paths->group_pass && !hash_equal(paths->table[at].key, key))
        at = (at + 1) & (paths->table_size - 1);
    return &paths->table[at];
}

// Makes room for the two entries of a step.
static bool reserve_step(Paths *paths) {
    if (2 * (paths->table_count + 2) <= paths->table_size)
        return true;
    Entry *old = paths->table;
    const size_t old_size = paths->table_size;
    const size_t size = max_size(FIRST_TABLE_SIZE, 2 * old_size);
    Entry *larger = memory_alloc(paths->memory, size, sizeof *larger);
    if (!larger)
        return false;
    paths->table = larger;
    paths->table_size = size;
    for (size_t i = 0; i < old_size; i++)
        if (old[i].pass == paths->group_pass)
            *slot_for(paths, old[i].key) = old[i];
    memory_free(old);
    return true;
}

static bool is_first_sight(Paths *paths, Hash128 key) {
    Entry *entry = slot_for(paths, key);
    if (entry->pass == paths->group_pass)
        return false;
    *entry = (Entry){key, paths->group_pass};
    paths->table_count++;
    return true;
}

// Adds the cell to a set's hash, or takes it out; with `as_end`, names it as the end.
static Hash128 toggle(Hash128 set, size_t cell, bool as_end) {
    const uint64_t number = (4 * (uint64_t)cell + 2 * (uint64_t)as_end + 1) * RANDOM_STEP;
    return (Hash128){set.low ^ random_mix(number), set.high ^ random_mix(number + RANDOM_STEP)};
}

// What the path may still become depends only on its cells and its end. In a tree its two ends
// name it, and no table is needed. Returns whether to go on from there.
static bool try_step(Paths *paths, Hash128 set, size_t length) {
    const size_t end = dots_index(paths->board, paths->path[length - 1]);
    if (!is_tree(paths) && !is_first_sight(paths, toggle(set, end, true)))
        return false;
    paths->steps++;
    if (is_tree(paths) ? dots_index(paths->board, paths->path[0]) < end
                       : is_first_sight(paths, set))
        paths->stopped =
            !paths->visitor->visit(paths->visitor, (Move){paths->path, length, 0}, ++paths->code);
    return true;
}

static bool list_from(Paths *paths, Cell first) {
    bool going = true;
    size_t length = 1;
    Hash128 set = toggle((Hash128){0}, dots_index(paths->board, first), false);
    paths->path[0] = first;
    paths->turns[0] = 0;
    while (length > 0) {
        const Cell last = paths->path[length - 1];
        const bool exhausted = !going || paths->turns[length - 1] == SIDES;
        paths->is_passed[dots_index(paths->board, last)] = !exhausted;
        if (exhausted) {
            set = toggle(set, dots_index(paths->board, last), false);
            length--;
            continue;
        }
        const Cell next = paths->path[length] = cell_beside(last, paths->turns[length - 1]++);
        if (!is_ours(paths, next) || paths->is_passed[dots_index(paths->board, next)])
            continue;
        const Hash128 longer = toggle(set, dots_index(paths->board, next), false);
        going = paths->steps < paths->most_steps && (is_tree(paths) || reserve_step(paths));
        if (going && try_step(paths, longer, length + 1)) {
            set = longer;
            paths->turns[length++] = 0;
        }
        going &= !paths->stopped;
    }
    return going;
}

static bool list_group(Paths *paths) {
    paths->group_pass = ++paths->pass;
    paths->table_count = paths->steps = 0;
    for (size_t i = 0; i < paths->group_size; i++)
        if (!list_from(paths, paths->group[i]))
            return false;
    return true;
}

bool paths_list(Paths *paths, DotsBoard board, PathVisitor *visitor) {
    const Pass pass = ++paths->pass;
    bool complete = true;
    paths->board = board;
    paths->visitor = visitor;
    paths->stopped = false;
    for (Cell cell = {0, 0}; cell.x < board.width; cell.x++) {
        for (cell.y = 0; cell.y < board.height; cell.y++) {
            const size_t index = dots_index(board, cell);
            if (board.dots[index] == SYMBOL_EMPTY || paths->cell_marks[index] == pass)
                continue;
            find_group(paths, cell, pass);
            Move loop;
            if (paths->colour_marks[paths->colour] != pass && find_loop(paths, &loop)) {
                paths->colour_marks[paths->colour] = pass;
                paths->stopped = !visitor->visit(visitor, loop, paths->code);
            }
            if (!paths->stopped && paths->group_size > 1)
                complete &= list_group(paths);
            if (paths->stopped)
                return false;
        }
    }
    return complete;
}

typedef struct {
    PathVisitor visitor;
    uint64_t code;
    Move *move;
} Finder;

static bool stop_at_code(PathVisitor *visitor, Move move, uint64_t code) {
    const Finder *finder = (Finder *)visitor;
    *finder->move = move;
    return code != finder->code;
}

bool paths_find(Paths *paths, DotsBoard board, uint64_t code, Move *move) {
    const int32_t first = (int32_t)(code >> PLACE_BITS);
    Finder finder = {{stop_at_code}, code, move};
    paths->board = board;
    paths->stopped = false;
    find_group(paths, (Cell){first / board.height, first % board.height}, ++paths->pass);
    if (code == paths->code)
        return find_loop(paths, move);
    paths->visitor = &finder.visitor;
    list_group(paths);
    paths->visitor = NULL;
    return paths->stopped;
}
