#include "reductions/explain/hints.h"

#include <string.h>

#include "reductions/explain/commentary.h"

typedef struct {
    StepSink sink;
    StepSink *steps;
    const MoveList *played;
    Commentary commentary;
    bool has_failed;
} NarratingSink;

// A reason of a step ends without a full stop.
static Span without_full_stop(const Text *sentences) {
    assert(sentences->length > 0);
    return (Span){sentences->bytes, sentences->length - 1};
}

static bool narrate_step(StepSink *sink, Move move, const char *rule, const char *reason) {
    NarratingSink *self = (NarratingSink *)sink;
    Narrator *narrator = &self->commentary.narrator;
    // There are steps only if all the moves that were played are legal.
    self->has_failed = (!self->commentary.is_open &&
                        !commentary_follow(&self->commentary, self->played, self->played->count)) ||
                       !narrator_take(narrator, move);
    if (self->has_failed)
        return false;
    Text text = {0};
    // That a search has found the move is not worth saying.
    if (strcmp(rule, "search") != 0)
        text_printf(&text, "%s. ", reason);
    text_add_span(&text, without_full_stop(&narrator->reason));
    self->has_failed = text.failed;
    const bool wants_more = !text.failed && self->steps->take(self->steps, move, rule, text.bytes);
    text_free(&text);
    return wants_more;
}

// Adds the meaning of the first wrong move to the message, if that move is legal.
static bool narrate_wrong_move(NarratingSink *self, Explanation *explanation, hp_error *error) {
    MoveList to_wrong_move = *self->played;
    to_wrong_move.count = explanation->wrong_move;
    hp_verdict verdict;
    if (!verify_moves(self->commentary.proof->puzzle->setup, &to_wrong_move, NULL, &verdict, error))
        return false;
    if (!verdict.valid)
        return true;
    if (!commentary_follow(&self->commentary, &to_wrong_move, to_wrong_move.count))
        return fail_memory(error, NULL);
    Text message = text_in_buffer(explanation->message, sizeof explanation->message);
    text_printf(&message, "move %zu is the first wrong entry, and no solution is left after it. ",
                explanation->wrong_move);
    text_add_span(&message, without_full_stop(&self->commentary.narrator.reason));
    text_mark_cut(&message);
    return true;
}

bool explain_with_proof(const Puzzle *puzzle, const Budget *budget, StepSink *steps,
                        Explanation *explanation, hp_error *error) {
    const Keys *keys = &puzzle->spec.keys;
    if (puzzle->spec.source.count == 0)
        return explain_puzzle(puzzle->setup, keys, budget, steps, explanation, error);
    // Opening the proof builds its board again. A budget that is too small for that gets plain
    // hints.
    BudgetedRun budgeted;
    budgeted_run_begin(&budgeted, budget);
    Proof proof;
    proof_open(&proof, puzzle, &budgeted.memory, NULL);
    const Budget left = budgeted_run_left(&budgeted);
    NarratingSink sink = {.sink = {narrate_step},
                          .steps = steps,
                          .played = budget->start ? budget->start : &(MoveList){0},
                          .commentary.proof = &proof};
    bool ended_well = explain_puzzle(puzzle->setup, keys, &left, proof.exists ? &sink.sink : steps,
                                     explanation, error) &&
                      (!sink.has_failed || fail_memory(error, &budgeted.memory));
    if (ended_well && proof.exists && explanation->wrong_move > 0)
        ended_well = narrate_wrong_move(&sink, explanation, error);
    commentary_close(&sink.commentary);
    proof_close(&proof);
    return ended_well;
}
