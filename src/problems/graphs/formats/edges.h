// The last steps of reading a graph, which all formats share. A reader first adds a row for each
// edge as the file has it, and a loop for a vertex that the file names without an edge.
#ifndef HP_PROBLEMS_GRAPHS_FORMATS_EDGES_H
#define HP_PROBLEMS_GRAPHS_FORMATS_EDGES_H

#include "problems/field_table.h"

// Replaces the fields in the edges by vertices from 1, and sets the count and the labels of those.
// The vertices are the fields that occur. Numbers keep their order, and if there are names, all
// come in the order of the file. `names` is that of the table, or NULL if all fields are numbers.
bool edges_number_vertices(Instance *graph, const NameSet *names, hp_error *error);

// Gives the graph `count` vertices, which the file and the edges number from `lowest`, 0 or 1.
bool edges_declare_vertices(Instance *graph, int64_t count, int64_t lowest, hp_error *error);

// Puts the lower vertex of each edge first, and drops loops and repeated edges.
bool edges_simplify(Instance *graph, hp_error *error);

// Refuses a graph, after edges_simplify, unless the count that its file declares on this line fits.
// `listed` is the number of edges that it had before.
bool edges_check_count(const Instance *graph, int64_t declared, int64_t listed, size_t line,
                       hp_error *error);

// Returns a hash of a pair of vertices. Sums of these compare sets of pairs in any order.
static inline uint64_t edge_hash(int64_t from, int64_t to) {
    return random_mix(random_mix((uint64_t)from) + (uint64_t)to);
}

#endif
