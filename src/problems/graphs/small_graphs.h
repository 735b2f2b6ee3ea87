// What the problems that ask for k vertices of a graph share: their files, and their enumeration of
// small instances. The size of an instance is its number of vertices. The exhaustive sizes pair
// every graph with every k from 0 to one more than that number.
#ifndef HP_PROBLEMS_GRAPHS_SMALL_GRAPHS_H
#define HP_PROBLEMS_GRAPHS_SMALL_GRAPHS_H

#include "problems/graphs/formats/graph_formats.h"
#include "problems/wording/wording.h"

enum { GRAPHS_EXHAUSTIVE_UP_TO = 5 };

// These are a Problem's instance_count, instance_at and shrink.
uint64_t small_graph_count(int size);
void small_graph_at(InstanceId *id, Instance *graph);
bool small_graph_shrink(const Instance *graph, size_t index, Instance *smaller);

// This is their check_form.
Decision vertex_set_check_form(const Instance *graph, const Witness *witness, char *reason);

#define VERTEX_SET_ENTRIES                                                                         \
    .witness_form = "vertices, as the file names them", .takes_k = true, .formats = GRAPH_FORMATS, \
    .read = graph_read, .write = graph_write, .accept_bytes = graph_accept_bytes,                  \
    .check_form = vertex_set_check_form, .wording = &GRAPH_WORDING, .size_measure = "vertices",    \
    .exhaustive_up_to = GRAPHS_EXHAUSTIVE_UP_TO,                                                   \
    .exhaustive_scope = "labelled graphs, with k from 0 to one more than the vertices",            \
    .instance_count = small_graph_count, .instance_at = small_graph_at,                            \
    .shrink = small_graph_shrink

#endif
