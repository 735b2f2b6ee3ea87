// What all the match-three boards say about their variables and clauses, in roles and in reasons.
#ifndef HP_REDUCTIONS_MATCH3_CHOICES_H
#define HP_REDUCTIONS_MATCH3_CHOICES_H

#include "reductions/narrator.h"

#define MATCH3_OBSTACLE                                                                            \
    "The way to the goal is blocked at the first clause that does not have exactly one true "      \
    "variable."

// Labels the columns of a clause, which counts from 0. `mechanism` says how the board tests it.
void match3_label_clause(const BuildInput *input, size_t clause, int64_t x, int64_t height,
                         const char *mechanism, Canvas *canvas);
// Adds a wire from each variable to each of its clauses. The gadget of variable v has the index
// `first_variable` + `stride` * (v - 1), and those of the clauses follow each other.
void match3_wire_clauses(const Instance *formula, int64_t first_variable, int64_t stride,
                         int64_t first_clause, Canvas *canvas);

// The state of a narrator.
typedef struct {
    int64_t stage; // The number of stages that have ended.
    // For each variable, from 1, and for one more after the last.
    struct {
        bool is_true, has_choice, has_step;
    } variables[];
} Match3Choices;

// Returns NULL if memory ran out.
Match3Choices *match3_choices_of(Narrator *narrator, int64_t variables);
// Makes a variable true, and names the clauses that it is in.
void match3_narrate_true(Narrator *narrator, Match3Choices *choices, int64_t variable);
// Ends the stage of a variable, which is false unless it has been made true.
void match3_narrate_step(Narrator *narrator, const Match3Choices *choices, int64_t variable);
// Says how far the last wave gets, once all the variables are set.
void match3_narrate_check(Narrator *narrator, const Match3Choices *choices);

#endif
