// The experiments on the gadgets of the variant `wires`. Each walks through every position that
// legal moves reach on the boards of a few small formulas, until the goal gem pops.
#include <assert.h>
#include <inttypes.h>
#include <string.h>

#include "base/numeric.h"
#include "papers/match3/experiments.h"
#include "papers/walk.h"
#include "reductions/match3/wires.h"

// Between them they have clauses of every length, an unused variable, padding, and both answers.
static const char *const FORMULAS[] = {
    "p cnf 1 1\n1 0\n",
    "p cnf 2 0\n",
    "p cnf 2 1\n1 0\n",
    "p cnf 2 2\n1 2 0\n0\n",
    "p cnf 2 3\n1 2 0\n1 0\n2 0\n",
    "p cnf 3 1\n1 2 3 0\n",
    "p cnf 3 2\n1 2 3 0\n2 3 0\n",

};
enum { MAX_COLUMNS = 34 }; // The width of the widest of their boards.

// What the moves of a line have chosen.
typedef struct {
    int64_t variable;    // The variable at whose activator the sequencer waits, counted from 0.
    uint32_t true_set;   // A bit for each variable whose choice wire was activated.
    int64_t stale_swaps; // The number of skipped activators whose swap is still to be played.
} WireChoices;

typedef struct WiresSurvey WiresSurvey;
struct WiresSurvey {
    PositionVisitor visitor;
    // Returns true if the position is as the experiment expects. The walk ends at one that is not.
    bool (*examine)(WiresSurvey *survey, const WalkPosition *position, WireChoices choices);
    const Instance *formula;
    WiresLayout layout;
    Referee spare; // `examine` may play on this.
    uint64_t positions, faults;
    uint64_t examples;       // The positions that have what the experiment reports on.
    uint32_t winning_values; // A bit for each assignment of the formula's variables that has won.
    uint64_t wrong_boards;   // The boards on which those are not the formula's solutions.
};

// A listed swap names its lower or left cell first.
static bool is_upward_in(Move move, int32_t column) {
    return move.cells[0].x == column && move.cells[1].x == column;
}

// Returns how far a swap lies above the activator at which the sequencer waits.
static int64_t row_in_activator(const WiresSurvey *survey, WireChoices choices, Move move) {
    return move.cells[0].y - wires_activator_row(&survey->layout, choices.variable);
}

static bool activates_wire(const WiresSurvey *survey, WireChoices choices, Move move) {
    return is_upward_in(move, WIRES_CHOICE_COLUMN) &&
           row_in_activator(survey, choices, move) == WIRES_CHOICE_ROW;
}

static bool is_current_true(WireChoices choices) {
    return choices.true_set >> choices.variable & 1;
}

static bool visit_position(PositionVisitor *visitor, const WalkPosition *position) {
    WiresSurvey *survey = (WiresSurvey *)visitor;
    WireChoices choices = {0};
    for (size_t i = 0; i < position->line->count; i++) {
        const Move move = moves_get(position->line, i);
        if (activates_wire(survey, choices, move)) {
            choices.true_set |= 1U << choices.variable;
        } else if (is_upward_in(move, WIRES_CHOICE_COLUMN)) {
            choices.stale_swaps--;
        } else if (is_upward_in(move, WIRES_SEQUENCER_COLUMN) &&
                   choices.variable < survey->layout.variables) {
            choices.stale_swaps += !is_current_true(choices);
            choices.variable++;
        }
    }
    survey->positions++;
    survey->faults += !survey->examine(survey, position, choices);
    return survey->faults == 0 && referee_outcome(&position->referee, NULL).value == NO_VALUE;
}

static bool is_solution(const Instance *formula, uint32_t true_set) {
    for (size_t i = 0; i < formula->rows.count; i++) {
        const Row clause = rows_get(&formula->rows, i);
        uint32_t true_count = 0;
        for (size_t j = 0; j < clause.count; j++)
            true_count += true_set >> (clause.items[j] - 1) & 1;
        if (true_count != 1)
            return false;
    }
    return true;
}

static void walk_board(WiresSurvey *survey, ExperimentRun *run, const ReducedBoard *board) {
    assert(board->puzzle.spec.grid.width <= MAX_COLUMNS);
    survey->formula = &board->applied.instances[0];
    survey->winning_values = 0;
    if (experiment_has_memory(run, referee_open(&survey->spare, board->puzzle.setup, run->memory) &&
                                       wires_layout(survey->formula, &survey->layout)))
        experiment_walk(run, &board->puzzle, NULL, &survey->visitor);
    referee_close(&survey->spare);
    uint32_t solutions = 0;
    for (uint32_t values = 0; values < 1U << survey->formula->element_count; values++)
        solutions |= (uint32_t)is_solution(survey->formula, values) << values;
    survey->wrong_boards += solutions != survey->winning_values;
}

static void walk_boards(WiresSurvey *survey, ExperimentRun *run) {
    static const Route ROUTE = {.from = "1in3sat", .to = "match3", .variant = "wires"};
    survey->visitor.visit = visit_position;
    for (size_t i = 0; i < COUNT_OF(FORMULAS) && survey->faults == 0; i++) {
        ReducedBoard board;
        if (experiment_build(run, &board, &ROUTE, FORMULAS[i]))
            walk_board(survey, run, &board);
        reduced_board_free(&board);
    }
    experiment_note(run, "The walk reached %" PRIu64 " positions on the boards of %zu formulas.",
                    survey->positions, COUNT_OF(FORMULAS));
}

// ---- The sequencer

static bool examine_swaps(WiresSurvey *survey, const WalkPosition *position, WireChoices choices) {
    const bool is_waiting = choices.variable < survey->layout.variables;
    int64_t activating = 0;
    int64_t going_on = 0;
    int64_t stale = 0;
    for (size_t i = 0; i < position->moves->count; i++) {
        const Move move = moves_get(position->moves, i);
        const int64_t row = row_in_activator(survey, choices, move);
        if (activates_wire(survey, choices, move))
            activating++;
        else if (is_upward_in(move, WIRES_SEQUENCER_COLUMN) && row == WIRES_NEXT_ROW)
            going_on++;
        else if (is_upward_in(move, WIRES_CHOICE_COLUMN) && row > WIRES_CHOICE_ROW)
            stale++;
        else if (is_waiting || move.cells[0].y < survey->layout.check_row)
            return false;
    }
    survey->examples += stale > 0;
    return going_on == is_waiting && activating == (is_waiting && !is_current_true(choices)) &&
           stale == choices.stale_swaps;
}

static void test_sequencer(ExperimentRun *run) {
    WiresSurvey survey = {.examine = examine_swaps};
    walk_boards(&survey, run);
    experiment_expect(run, survey.faults == 0,
                      "The sequencer should offer the activators one at a time from the top down, "
                      "and the goal wire only after the last. That fails in %" PRIu64 " positions.",
                      survey.faults);
    experiment_note(run,
                    "A skipped activator keeps one legal swap, which %" PRIu64
                    " positions offer. No other swap is legal.",
                    survey.examples);
}

const Experiment SEQUENCER_EXPERIMENT = {
    .name = "sequencer",
    .summary = "Lists the legal swaps in every reachable position of small boards with the "
               "authors' wires.",
    .perform = test_sequencer,
};

// ---- The choice wire

typedef struct {
    EventSink sink;
    int64_t falls[MAX_COLUMNS];
} FallCounter;

static void count_fall(EventSink *sink, Event event) {
    if (event.kind == HP_EVENT_REMOVED)
        ((FallCounter *)sink)->falls[event.at.x]++;
}

// Returns how far column x should fall when the variable's choice wire is activated.
static int64_t expected_fall(const WiresSurvey *survey, int64_t variable, int64_t x) {
    const int64_t last = wires_clause_column(survey->layout.clauses) + 1;
    if (x < WIRES_CHOICE_COLUMN || x > last)
        return 0;
    int64_t fall = x % 2 == 0 && x < last ? 12 : 6;
    for (int64_t clause = 0; clause < survey->layout.clauses; clause++) {
        const int64_t place = x - wires_clause_column(clause);
        if (place >= 0 && place < WIRES_SEGMENT_WIDTH &&
            row_contains(rows_get(&survey->formula->rows, (size_t)clause), variable + 1))
            fall += 2;
    }
    return fall;
}

static bool examine_falls(WiresSurvey *survey, const WalkPosition *position, WireChoices choices) {
    for (size_t i = 0; i < position->moves->count; i++) {
        const Move move = moves_get(position->moves, i);
        if (!activates_wire(survey, choices, move))
            continue;
        FallCounter counter = {.sink = {count_fall}};
        memcpy(survey->spare.position, position->referee.position,
               survey->spare.setup->position_size);
        construction_replay_move(&survey->spare, move, &counter.sink);
        survey->examples++;
        for (int64_t x = 0; x < MAX_COLUMNS; x++)
            if (counter.falls[x] != expected_fall(survey, choices.variable, x))
                return false;
    }
    return true;
}

static void test_choice_wire(ExperimentRun *run) {
    WiresSurvey survey = {.examine = examine_falls};
    walk_boards(&survey, run);
    experiment_expect(run, survey.faults == 0 && survey.examples > 0,
                      "A choice wire should lower the three columns of each of its clauses by 8, "
                      "14 and 8 rows, and every other column by 0, 6 or 12. Of %" PRIu64
                      " activations, %" PRIu64 " do not.",
                      survey.examples, survey.faults);
}

const Experiment CHOICE_WIRE_EXPERIMENT = {
    .name = "choice-wire",
    .summary = "Measures how far each column falls whenever a choice wire is activated.",
    .perform = test_choice_wire,
};

// ---- The goal wire

static bool examine_ending(WiresSurvey *survey, const WalkPosition *position, WireChoices choices) {
    const bool has_won = referee_outcome(&position->referee, NULL).value != NO_VALUE;
    if (!has_won && position->moves->count > 0)
        return true;
    const uint32_t values = choices.true_set & ((1U << survey->formula->element_count) - 1);
    const int64_t spare_true = survey->layout.most_true - __builtin_popcount(choices.true_set);
    survey->examples++;
    survey->winning_values |= (uint32_t)has_won << values;
    return has_won ==
           (is_solution(survey->formula, values) && (spare_true == 0 || spare_true == 1));
}

static void test_goal_wire(ExperimentRun *run) {
    WiresSurvey survey = {.examine = examine_ending};
    walk_boards(&survey, run);
    experiment_expect(run, survey.faults == 0,
                      "A game should pop the goal gem exactly if its choices are a solution, with "
                      "a number of true variables that the goal wire is drawn for. Of %" PRIu64
                      " endings, %" PRIu64 " differ.",
                      survey.examples, survey.faults);
    experiment_expect(
        run, survey.wrong_boards == 0,
        "On %" PRIu64
        " boards, the assignments that can win are not exactly the formula's solutions.",
        survey.wrong_boards);
}

const Experiment GOAL_WIRE_EXPERIMENT = {
    .name = "goal-wire",
    .summary = "Compares the end of every game on small boards with the assignment that it chose.",
    .perform = test_goal_wire,
};
