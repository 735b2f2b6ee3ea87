// The graph6 format of nauty, which puts a whole graph on one line of a file.
//
// Each character holds six bits, as its code less 63, so it lies between '?' and '~'. The line
// starts with the number of vertices: one character if that is below 63, and otherwise a '~' and
// three characters. Then comes a bit for each pair of vertices, which is set if they are joined.
// The highest bit of a character comes first. The line "Bg" is the path 1 - 2 - 3:
//
//     'B' - 63 =   3                       the number of vertices
//     'g' - 63 =   1    0    1    0 0 0    the edges, and padding
//                 1-2  1-3  2-3            the pairs, which go on with 1-4, 2-4, 3-4 and 1-5
//
// A line may have ">>graph6<<" in front.
#ifndef HP_PROBLEMS_GRAPHS_FORMATS_GRAPH6_H
#define HP_PROBLEMS_GRAPHS_FORMATS_GRAPH6_H

#include "problems/problem.h"

// Returns true if the line, which must not be empty, is meant as graph6. It may still be faulty.
bool graph6_recognises(Span line);
// Returns true if the line is a graph, with just as many characters as its vertices need.
bool graph6_is_whole(Span line);
// Reads the graph on one line of a file. Returns false on bad input.
bool graph6_read(Span line, size_t line_number, Instance *graph, hp_error *error);

#endif
