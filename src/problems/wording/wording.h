// Puts instances and witnesses into words, for a reader who does not know their file formats.
// Problems whose instances look alike share one of these tables.
#ifndef HP_PROBLEMS_WORDING_WORDING_H
#define HP_PROBLEMS_WORDING_WORDING_H

#include "problems/problem.h"
#include "problems/wording/names.h"

// How a picture shows an instance, besides its text.
typedef enum { DRAWN_NOT_AT_ALL, DRAWN_AS_GRAPH, DRAWN_AS_GRID } InstanceDrawing;

struct Wording {
    // Adds the instance, as in "(rain or sun) and (not rain or wind)". It may stop early once a
    // text in a fixed buffer is full. With `as_lines`, a list that is hard to read in one line gets
    // a line for each item.
    void (*write_instance)(const Instance *instance, const Names *names, bool as_lines, Text *text);
    // Adds a witness of the user's instance that has the right form, as in "rain = true".
    void (*write_witness)(const Names *names, const Witness *witness, Text *text);
    InstanceDrawing drawing;
};

extern const Wording FORMULA_WORDING, ONE_IN_THREE_WORDING, GRAPH_WORDING, SETS_WORDING,
    GROUPS_WORDING, ORDER_WORDING, GRID_WORDING;

// Adds "rain = true", or "rain = false" for a negative literal.
void write_value_of(const Names *names, int64_t literal, Text *text);

#endif
