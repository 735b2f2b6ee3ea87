// Each loop is found from its first cell on the board, by a depth-first search through the later
// cells. That cell has no neighbour of the loop to its left or below it, so the loop can be taken
// to leave it upwards and to come back from the right.
#include "games/dots/level/loops.h"

#include "base/hash.h"
#include "games/dots/level/level.h"

enum { MAX_LOOPS = 64 }; // A group that has more different loops is not listed completely.

struct DotsLoopFinder {
    size_t steps_per_group, steps_left;
    Hash128 listed[MAX_LOOPS]; // The hashes of the sets of dots that the listed loops enclose.
    size_t listed_count;
    DotsBoard board;
    Cell *path;
    uint8_t *sides_tried;
    bool *is_on_path; // It is all false between calls.
    bool *is_enclosed;
};

DotsLoopFinder *dots_loops_new(const DotsSetup *setup, size_t steps_per_group, Memory *memory) {
    const size_t cells = grid_area(setup->base.grid) + 1;
    DotsLoopFinder *finder = memory_alloc(
        memory, 1, sizeof *finder + cells * (sizeof(Cell) + sizeof(uint8_t) + 2 * sizeof(bool)));
    if (!finder)
        return NULL;
    finder->steps_per_group = steps_per_group;
    finder->path = (Cell *)(finder + 1);
    finder->sides_tried = (uint8_t *)(finder->path + cells);
    finder->is_on_path = (bool *)(finder->sides_tried + cells);
    finder->is_enclosed = finder->is_on_path + cells;
    return finder;
}

// Visits the loop unless one that encloses the same dots was listed. Returns false to stop.
static bool visit_if_new(DotsLoopFinder *finder, Move loop, MoveVisitor *visitor) {
    const DotsBoard board = finder->board;
    dots_find_enclosed(board, loop, finder->is_enclosed);
    const Hash128 hash =
        hash_bytes(finder->is_enclosed, (size_t)board.width * (size_t)board.height * sizeof(bool));
    for (size_t i = 0; i < finder->listed_count; i++)
        if (hash_equal(finder->listed[i], hash))
            return true;
    if (finder->listed_count == MAX_LOOPS)
        return false;
    finder->listed[finder->listed_count++] = hash;
    return visitor->visit(visitor, loop);
}

// Returns false if it had to stop early. Even then it backs out of the path cell by cell.
static bool list_loops_from(DotsLoopFinder *finder, Cell first, MoveVisitor *visitor) {
    const DotsBoard board = finder->board;
    const Symbol colour = dots_at(board, first);
    const Cell right = {first.x + 1, first.y};
    Cell *path = finder->path;
    path[0] = first;
    path[1] = (Cell){first.x, first.y + 1};
    if (dots_at(board, path[1]) != colour || dots_at(board, right) != colour)
        return true;
    bool go_on = true;
    finder->sides_tried[1] = 0;
    for (size_t length = 2; length > 1;) {
        const Cell last = path[length - 1];
        const bool must_back_out = !go_on || finder->sides_tried[length - 1] == SIDES;
        finder->is_on_path[dots_index(board, last)] = !must_back_out;
        if (must_back_out) {
            length--;
            continue;
        }
        const Cell next = path[length] = cell_beside(last, finder->sides_tried[length - 1]++);
        if (dots_at(board, next) != colour || dots_index(board, next) <= dots_index(board, first) ||
            finder->is_on_path[dots_index(board, next)])
            continue;
        go_on = finder->steps_left-- > 0;
        if (!cell_equal(next, right)) {
            finder->sides_tried[length++] = 0;
        } else if (go_on) {
            path[length + 1] = first;
            go_on = visit_if_new(finder, (Move){.cells = path, .count = length + 2}, visitor);
        }
    }
    return go_on;
}

bool dots_loops_list(DotsLoopFinder *finder, DotsBoard board, const Cell *group, size_t group_size,
                     MoveVisitor *visitor) {
    finder->board = board;
    finder->listed_count = 0;
    finder->steps_left = finder->steps_per_group;
    for (size_t i = 0; i < group_size; i++)
        if (!list_loops_from(finder, group[i], visitor))
            return false;
    return true;
}
