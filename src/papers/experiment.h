// An experiment tests a claim of a paper that `check` cannot test, such as a lemma or a bound. It
// builds small boards, measures something on them, and compares that with what the claim says:
//
//     static void perform(ExperimentRun *run) {
//         ReducedBoard board;
//         if (experiment_build(run, &board, &(Route){.from = "x3c", .to = "dots"}, "1 2 3")) {
//             const int32_t rows = board.puzzle.spec.grid.height;
//             experiment_expect(run, rows == 3, "The board has %d rows, and should have 3.", rows);
//         }
//         reduced_board_free(&board);
//     }
//
// An experiment need not handle errors. The run keeps the first, and remembers if its budget has
// ended. After either, the functions here that return bool do nothing and return false, and no
// finding counts any more.
#ifndef HP_PAPERS_EXPERIMENT_H
#define HP_PAPERS_EXPERIMENT_H

#include "reductions/applied_chain.h"
#include "search/budget.h"

// Returns the construction to use in place of a registered one. The tests put faults into boards
// in this way, to show that an experiment can fail.
typedef const Construction *(*Substitution)(const Construction *registered);

typedef struct Experiment Experiment;

typedef struct {
    const Experiment *experiment;
    BudgetedRun budgeted;
    Meter meter;    // The experiment's own long loops count their work on this.
    Memory *memory; // All that the experiment allocates is charged to this.
    Substitution substitute;
    Text findings;                  // There is one on each line.
    size_t met_count, missed_count; // The numbers of expectations that were met, and that were not.
    hp_error error;                 // Its code is HP_OVER_BUDGET if the budget has ended.
} ExperimentRun;

// To give an experiment parameters, make this the first member of a struct of your own.
struct Experiment {
    const char *name;    // The name by which the user asks for it, such as "closed-bucket".
    const char *summary; // A sentence that says what it does. It opens the findings.
    void (*perform)(ExperimentRun *run);
};

// Performs the experiment, and gives its findings, which the caller frees. The decision is
// DECIDED_NO if an expectation was missed, and otherwise UNDECIDED if the budget ended.
// `substitute` may be NULL. Returns false after an error.
bool experiment_perform(const Experiment *experiment, const Budget *budget, Substitution substitute,
                        Decision *decision, char **findings, hp_error *error);

// ---- Findings. Each is a whole sentence, without a line end.

// Records a measurement that nothing is expected of.
PRINTF_LIKE(2) void experiment_note(ExperimentRun *run, const char *format, ...);
// Records a measurement and what was expected of it. The experiment fails unless `is_met`.
PRINTF_LIKE(3) void experiment_expect(ExperimentRun *run, bool is_met, const char *format, ...);

// Returns true unless there was an error, or the budget has ended.
bool experiment_goes_on(ExperimentRun *run);
// Takes whether a search has come to its end. If not, it records that the budget has ended.
bool experiment_has_finished(ExperimentRun *run, bool is_finished);
// Takes the result of an allocation. Returns true if it succeeded and the experiment goes on.
bool experiment_has_memory(ExperimentRun *run, bool is_allocated);

// ---- Boards

// Finds the chain of a route, with the run's substitution. Free the options even if this fails.
bool experiment_find_chain(ExperimentRun *run, const Route *route, Chain *chain, Keys *options);

// A puzzle that a chain has built. It must not move once it is built.
typedef struct {
    Keys options;
    AppliedChain applied; // Its first instance is the source.
    Puzzle puzzle;
    Gadgets gadgets;
} ReducedBoard;

// Reads the file of an instance, and builds its board. Free the board even if this fails.
bool experiment_build(ExperimentRun *run, ReducedBoard *board, const Route *route,
                      const char *instance);
void reduced_board_free(ReducedBoard *board);

// To visit boards, make this the first member of a struct of your own.
typedef struct BoardVisitor BoardVisitor;
struct BoardVisitor {
    void (*visit)(BoardVisitor *visitor, ExperimentRun *run, const ReducedBoard *board);
};

// Visits the board of each instance that `check` tries, from one size up to another.
void experiment_visit_boards(ExperimentRun *run, const Route *route, int first_size, int last_size,
                             BoardVisitor *visitor);

// Reads the file of a puzzle. Free the puzzle with puzzle_free even if this fails.
bool experiment_read(ExperimentRun *run, Puzzle *puzzle, const char *file);
// Makes a copy of a puzzle in which these keys are set. Free the copy even if this fails.
bool experiment_copy(ExperimentRun *run, Puzzle *copy, const Puzzle *puzzle, const hp_setting *keys,
                     size_t key_count);

// ---- Answers

// Solves the puzzle blind. It succeeds only if the result is final: a win, a proof that there is
// none, or a best line that is proved. The result comes without its moves.
bool experiment_solve(ExperimentRun *run, const Puzzle *puzzle, SolveResult *result);
// Counts all the solutions of the puzzle.
bool experiment_count(ExperimentRun *run, const Puzzle *puzzle, uint64_t *solutions);
// Decides the board's source. If that is a yes-instance, it embeds a witness, and `verdict` is the
// referee's on its moves. Otherwise the verdict is zeroed.
bool experiment_embed(ExperimentRun *run, const ReducedBoard *board, bool *is_yes,
                      hp_verdict *verdict);

#endif
