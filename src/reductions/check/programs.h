// Runs the programs of a user's own reduction, and reads what they print.
#ifndef HP_REDUCTIONS_CHECK_PROGRAMS_H
#define HP_REDUCTIONS_CHECK_PROGRAMS_H

#include "puzzle/puzzle.h"
#include "reductions/chain.h"
#include "reductions/check/request.h"

// One run of a program. Start one as {.request = ..., .output.memory = ..., .messages = ...}.
typedef struct {
    hp_program_request request; // Its `write` and its sinks are filled in.
    Text output;
    Text *messages; // It gets the program's own messages, in place of what it held.
} ProgramCall;

// The result is HP_PROGRAM_STOPPED also if the output does not fit in memory.
hp_program_result program_run(const CheckProgram *program, ProgramCall *call, hp_error *error);

// These read the output of a program that is done. An error says that it lies in that output.
// `program` is what a message calls the program.
bool program_read_answer(Span output, const char *program, Decision *answer, hp_error *error);
bool program_read_puzzle(Span output, const Game *game, Puzzle *puzzle, hp_error *error);
bool program_read_instance(Span output, const Problem *problem, Instance *instance,
                           hp_error *error);
bool program_read_moves(Span output, const Puzzle *puzzle, MoveList *moves, hp_error *error);

#endif
