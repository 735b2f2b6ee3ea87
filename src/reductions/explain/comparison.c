#include "reductions/explain/comparison.h"

#include <string.h>

#include "reductions/explain/differences.h"
#include "solve/solve.h"

static const struct {
    const char *titles[2], *blame;
} FLAW_KINDS[] = {
    [FLAW_IN_THE_TEXT] = {{"As printed", "Repaired"},
                          "The fault is in the paper's text. We rebuilt the layout from its prose, "
                          "without its figures."},
    [FLAW_IN_OUR_READING] =
        {{"Our reading of the paper", "Our own board"},
         "We rebuilt this board from the paper's prose, without its figures, so the fault may lie "
         "in our reading. Our own board has another layout, so no tiles are ringed."},
    [FLAW_OUTSIDE_ASSUMPTIONS] =
        {{"The paper's board", "With our addition"},
         "The paper is right: this instance is one that its theorem excludes. We rebuilt the "
         "layout from its prose, without its figures."},
};

static bool build_board(ComparedBoard *board, const Route *route, Lines source, hp_error *error) {
    Chain chain = {0};
    Keys options = {0};
    const bool is_found = chain_find_route(&chain, route, &options, error);
    AppliedChain applied = applied_chain_new(&chain, &options, NULL);
    applied.most_cells = route_most_cells(route);
    InstanceParser parser = {.lines = source, .format = route->format};
    const bool is_built = is_found &&
                          (chain.construction ||
                           fail_input(error, 0, "%s is a problem; expected a game", route->to)) &&
                          problem_read(chain.from, &parser, NO_K, &applied.instances[0], error) &&
                          applied_chain_map_instances(&applied, error) &&
                          applied_chain_build(&applied, &board->puzzle, NULL, error) &&
                          provenance_write(&applied, &board->puzzle.spec, error);
    applied_chain_free(&applied);
    keys_free(&options);
    return is_built && proof_require(&board->proof, &board->puzzle, error);
}

static bool play_witness(ComparedBoard *board, const Witness *witness, hp_error *error) {
    Witness copy = {0};
    rows_add_row(&copy, rows_all(witness));
    const bool is_played =
        copy.failed ? fail_memory(error, NULL)
                    : proof_attempt(&board->proof, &copy, &board->moves, &board->verdict, error);
    rows_free(&copy);
    return is_played;
}

// A board that was only mended gets the same moves. Any other gets those that make the same
// choices.
static bool play_cheat(Comparison *comparison, const Budget *budget, hp_error *error) {
    ComparedBoard *flawed = &comparison->boards[0];
    ComparedBoard *sound = &comparison->boards[1];
    SolveResult found = {0};
    const bool is_searched = solve_puzzle(flawed->puzzle.setup, budget, &found, error);
    const bool is_copied = moves_copy(&flawed->moves, &found.moves);
    moves_free(&found.moves);
    if (!is_searched || !(is_copied || fail_memory(error, NULL)) ||
        !cut_after_illegal_move(&flawed->puzzle, &flawed->moves, &flawed->verdict, error))
        return false;
    const AppliedChain *applied = &flawed->proof.provenance.applied;
    if (!flawed->verdict.goal_met || applied->chain.reduction_count > 0 ||
        applied->chain.construction->flaw_kind == FLAW_IN_THE_TEXT)
        return (moves_copy(&sound->moves, &flawed->moves) || fail_memory(error, NULL)) &&
               cut_after_illegal_move(&sound->puzzle, &sound->moves, &sound->verdict, error);
    Witness choices = {0};
    const bool is_played =
        applied_chain_lift(applied, &flawed->puzzle, &flawed->moves, &choices, NULL) ==
                CONVERSION_OUT_OF_MEMORY
            ? fail_memory(error, NULL)
            : proof_attempt(&sound->proof, &choices, &sound->moves, &sound->verdict, error);
    rows_free(&choices);
    return is_played;
}

static bool write_outcome(ComparedBoard *board, bool answer, const Budget *budget,
                          hp_error *error) {
    const hp_verdict *verdict = &board->verdict;
    Text *text = &board->outcome;
    text_add(text, answer ? "The solution's moves " : "The cheat's moves ");
    if (verdict->goal_met) {
        text_add(text, answer ? "win, as they should." : "win, although the answer is no.");
        return true;
    }
    if (verdict->valid)
        text_printf(text, "do not win: after %zu of them, %s.", board->moves.count,
                    verdict->reason);
    else
        text_printf(text, "stop at move %zu: %s.", verdict->move, verdict->reason);
    SolveResult found = {0};
    const bool is_searched = solve_puzzle(board->puzzle.setup, budget, &found, error);
    if (found.status == HP_UNSOLVABLE)
        text_printf(text, " A complete search shows that no other line wins%s.",
                    answer ? ", although the answer is yes" : " either");
    else if (status_has_moves(found.status))
        text_add(text, " Another line does win.");
    moves_free(&found.moves);
    return is_searched;
}

static void write_changed_keys(const Comparison *comparison, Text *text) {
    enum { LONGEST_SHOWN = 60 };
    const Keys *before = &comparison->boards[0].puzzle.spec.keys;
    for (size_t i = 0; i < before->count; i++) {
        const Key *key = &before->items[i];
        const Key *after = keys_find(&comparison->boards[1].puzzle.spec.keys, key->name);
        if (!after || strcmp(key->value, after->value) == 0)
            continue;
        if (strlen(key->value) > LONGEST_SHOWN || strlen(after->value) > LONGEST_SHOWN)
            text_printf(text, " The %s differs too.", key->name);
        else
            text_printf(text, " The %s changes from '%s' to '%s'.", key->name, key->value,
                        after->value);
    }
}

static void describe(Comparison *comparison, bool answer) {
    ComparedBoard *boards = comparison->boards;
    const Construction *construction = proof_construction(&boards[0].proof);
    const Problem *problem = proof_problem_at(&boards[0].proof, 0);
    char instance[HP_MESSAGE_SIZE];
    Text shown = text_in_buffer(instance, sizeof instance);
    proof_write_instance(&boards[0].proof, 0, false, &shown);
    text_printf(&comparison->question, "%s: %s Here: %s. The answer is %s.", problem->title,
                problem->question, instance, answer ? "yes" : "no");
    text_add(&comparison->explanation, FLAW_KINDS[construction->flaw_kind].blame);
    for (int side = 0; side < 2; side++)
        boards[side].title = FLAW_KINDS[construction->flaw_kind].titles[side];
    if (construction->flaw_kind == FLAW_IN_OUR_READING)
        return;
    Rows tiles[2] = {0};
    find_differences((const Grid *[]){&boards[0].puzzle.spec.grid, &boards[1].puzzle.spec.grid},
                     tiles);
    boards[0].differences = tiles[0];
    boards[1].differences = tiles[1];
    if (tiles[0].count + tiles[1].count > 0)
        text_add(&comparison->explanation, " A ring marks each tile that the other board lacks.");
    write_changed_keys(comparison, &comparison->explanation);
}

static bool play_both(Comparison *comparison, const Budget *budget, hp_error *error) {
    ComparedBoard *boards = comparison->boards;
    const AppliedChain *applied = &boards[0].proof.provenance.applied;
    Witness witness = {0};
    Decision answer = UNDECIDED;
    bool is_played = problem_decide(applied->chain.from, &applied->instances[0], budget, &witness,
                                    &answer, &(SolveResult){0}, error);
    if (is_played && answer == UNDECIDED)
        is_played = fail(error, HP_OVER_BUDGET, "the budget ended before the instance was decided");
    else if (is_played && answer == DECIDED_YES)
        is_played =
            play_witness(&boards[0], &witness, error) && play_witness(&boards[1], &witness, error);
    else if (is_played)
        is_played = play_cheat(comparison, budget, error);
    rows_free(&witness);
    if (!is_played)
        return false;
    describe(comparison, answer == DECIDED_YES);
    bool has_failed = comparison->question.failed || comparison->explanation.failed;
    for (int side = 0; side < 2; side++) {
        if (!write_outcome(&boards[side], answer == DECIDED_YES, budget, error))
            return false;
        has_failed |= boards[side].outcome.failed || boards[side].differences.failed;
    }
    return !has_failed || fail_memory(error, NULL);
}

bool comparison_open(Comparison *comparison, const Route *route, Lines source, const Budget *budget,
                     hp_error *error) {
    *comparison =
        (Comparison){.boards = {{.puzzle = puzzle_new(NULL)}, {.puzzle = puzzle_new(NULL)}}};
    if (!build_board(&comparison->boards[0], route, source, error))
        return false;
    const Construction *flawed = proof_construction(&comparison->boards[0].proof);
    if (!flawed->flaw)
        return fail_input(error, 0,
                          "this variant has no known flaw, and so no repair to compare it with");
    Route sound = *route;
    sound.variant = flawed->sound_variant;
    sound.option_count = 0;
    return build_board(&comparison->boards[1], &sound, source, error) &&
           play_both(comparison, budget, error);
}

void comparison_close(Comparison *comparison) {
    text_free(&comparison->question);
    text_free(&comparison->explanation);
    for (int side = 0; side < 2; side++) {
        ComparedBoard *board = &comparison->boards[side];
        proof_close(&board->proof);
        puzzle_free(&board->puzzle);
        moves_free(&board->moves);
        text_free(&board->outcome);
        rows_free(&board->differences);
    }
}
