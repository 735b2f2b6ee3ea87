// The formula has a variable for each script, which is true if the script is chosen. Each colour
// that can be wiped has a variable that says whether it is, and a binary number that says when.
// The clauses say that:
//
// - each block has at most one chosen script;
// - the wipes of a chosen script happen, and in the script's order;
// - a colour is wiped only if a chosen script plays its square;
// - each quota is met by the chosen paths, or by a wipe of its colour;
// - the paths and the wipes together keep within the move limit.
//
// A literal of 0 stands for "false" throughout, because cnf_clause leaves it out.
#include "games/dots/blocks/sat.h"

#include <assert.h>

#include "base/numeric.h"
#include "games/dots/blocks/schedule.h"
#include "games/dots/blocks/split.h"
#include "sat/sat.h"

// The variables of one colour. They are all 0 if it can never be wiped.
typedef struct {
    Literal is_wiped;
    Literal time;       // The first bit of the binary number that orders the wipes.
    Literal has_square; // It implies that a script encoded so far is chosen and plays the square.
} WipeVariables;

typedef struct {
    const DotsSetup *setup;
    Meter meter;
    DotsBlocks blocks;
    Cnf cnf;
    SatSolver sat;
    Literal first_script; // The variable of script 0. Those of the other scripts follow it.
    WipeVariables *wipes; // They are indexed by colour.
    int time_bits;
    // The terms of the sum that is being encoded: one for each block, and then one for each colour.
    // All sums have this length, so that they share their shape (see cnf_sum_at_most).
    UnaryNumber *terms;
    size_t term_count;
} BlockFormula;

static Literal script_variable(const BlockFormula *formula, size_t script) {
    assert(script < formula->blocks.script_count);
    return formula->first_script + (Literal)script;
}

// ---- Writing the formula

// Requires that one colour is wiped before another, if `when` is true.
static void require_order(BlockFormula *formula, Literal when, Symbol earlier, Symbol later) {
    assert(earlier != later && formula->wipes[earlier].time != 0 &&
           formula->wipes[later].time != 0);
    cnf_less_than(&formula->cnf, when, formula->wipes[earlier].time, formula->wipes[later].time,
                  formula->time_bits);
}

// Adds what the choice of one script implies for the wipes.
static void encode_script(BlockFormula *formula, const DotsBlock *block, size_t index) {
    Cnf *cnf = &formula->cnf;
    const DotsBlocks *blocks = &formula->blocks;
    const BlockScript *script = &blocks->scripts[index];
    const Literal chosen = script_variable(formula, index);
    // This stays SYMBOL_EMPTY in a block of one column, where the order of the wipes is free.
    Symbol last_wiped = SYMBOL_EMPTY;
    for (size_t i = 0; i < script->step_count; i++) {
        const ScriptStep *step = &blocks->steps[script->first_step + i];
        WipeVariables *wipe = &formula->wipes[step->colour];
        if (step->kind == SCRIPT_STEP_PATH)
            continue;
        cnf_clause(cnf, -chosen, wipe->is_wiped, 0);
        if (step->kind == SCRIPT_STEP_SQUARE) {
            const Literal has_square = cnf_new_variables(cnf, 1);
            cnf_clause(cnf, -has_square, chosen, wipe->has_square);
            wipe->has_square = has_square;
        }
        if (last_wiped != SYMBOL_EMPTY)
            require_order(formula, chosen, last_wiped, step->colour);
        if (block->width > 1)
            last_wiped = step->colour;
    }
    if (last_wiped == SYMBOL_EMPTY)
        return;
    // Any other wipe of the block's colours must come after the script's last one.
    for (size_t i = 0; i < block->colour_count; i++) {
        const Symbol other = blocks->colours[block->first_colour + i];
        if (!blocks->can_wipe[other] || dots_script_wipes(blocks, script, other))
            continue;
        const Literal chosen_and_wiped = cnf_new_variables(cnf, 1);
        cnf_clause(cnf, -chosen, -formula->wipes[other].is_wiped, chosen_and_wiped);
        require_order(formula, chosen_and_wiped, last_wiped, other);
    }
}

// Encodes the block's scripts, and requires that at most one of them is chosen.
static void encode_block(BlockFormula *formula, const DotsBlock *block) {
    Cnf *cnf = &formula->cnf;
    Literal any_earlier = 0; // It is true if a script before `s` is chosen.
    for (size_t s = block->first_script; s < block->first_script + block->script_count; s++) {
        encode_script(formula, block, s);
        const Literal any_so_far = cnf_new_variables(cnf, 1);
        cnf_clause(cnf, -script_variable(formula, s), any_so_far, 0);
        if (any_earlier != 0) {
            cnf_clause(cnf, -any_earlier, any_so_far, 0);
            cnf_clause(cnf, -any_earlier, -script_variable(formula, s), 0);
        }
        any_earlier = any_so_far;
    }
}

// Returns the block's *shortfall* in a colour: how many fewer dots of it the chosen script collects
// than the block's best script for that colour would.
static UnaryNumber encode_shortfall(BlockFormula *formula, const DotsBlock *block, Symbol colour) {
    Cnf *cnf = &formula->cnf;
    const DotsBlocks *blocks = &formula->blocks;
    const BlockScript *scripts = blocks->scripts + block->first_script;
    UnaryNumber shortfall = {0};
    for (size_t s = 0; s < block->script_count; s++)
        shortfall.most = max_i32(shortfall.most, dots_script_collects(blocks, &scripts[s], colour));
    shortfall.first = cnf_new_variables(cnf, (size_t)shortfall.most);
    // Each clause says that a script which falls short by at most i is chosen, or else the
    // shortfall is above i.
    for (int32_t i = 0; i < shortfall.most; i++) {
        for (size_t s = 0; s < block->script_count; s++)
            if (dots_script_collects(blocks, &scripts[s], colour) >= shortfall.most - i)
                cnf_add(cnf, script_variable(formula, block->first_script + s));
        cnf_clause(cnf, shortfall.first + i, 0, 0);
    }
    return shortfall;
}

// Requires that the quota is met. Either the shortfalls add up to no more than the blocks have to
// spare, or the colour is wiped, which collects every dot of it.
static void encode_quota(BlockFormula *formula, Quota quota) {
    const DotsBlocks *blocks = &formula->blocks;
    int64_t spare = -quota.count;
    for (size_t t = 0; t < formula->term_count; t++) {
        formula->terms[t] = t < blocks->block_count
                                ? encode_shortfall(formula, &blocks->blocks[t], quota.colour)
                                : (UnaryNumber){0};
        spare += formula->terms[t].most;
    }
    const bool wipe_is_enough = blocks->dot_counts[quota.colour] >= quota.count;
    cnf_sum_at_most(&formula->cnf, formula->terms, formula->term_count, spare,
                    wipe_is_enough ? formula->wipes[quota.colour].is_wiped : 0);
}

// Requires that the move limit is kept. Each path is one move, and so is each wipe.
static void encode_move_limit(BlockFormula *formula) {
    Cnf *cnf = &formula->cnf;
    const DotsBlocks *blocks = &formula->blocks;
    for (size_t b = 0; b < blocks->block_count; b++) {
        const DotsBlock *block = &blocks->blocks[b];
        const size_t end = block->first_script + block->script_count;
        UnaryNumber *paths = &formula->terms[b];
        paths->most = 0;
        for (size_t s = block->first_script; s < end; s++)
            paths->most = max_i32(paths->most, blocks->scripts[s].path_count);
        paths->first = cnf_new_variables(cnf, (size_t)paths->most);
        for (size_t s = block->first_script; s < end; s++)
            for (int32_t i = 0; i < blocks->scripts[s].path_count; i++)
                cnf_clause(cnf, -script_variable(formula, s), paths->first + i, 0);
    }
    for (Symbol colour = 0; colour < formula->setup->symbol_count; colour++)
        formula->terms[blocks->block_count + (size_t)colour] = (UnaryNumber){
            .first = formula->wipes[colour].is_wiped, .most = blocks->can_wipe[colour] ? 1 : 0};
    cnf_sum_at_most(cnf, formula->terms, formula->term_count, formula->setup->base.move_limit, 0);
}

// Writes the whole formula except the move limit. Returns false if the budget or memory ran out.
static bool encode(BlockFormula *formula) {
    const Symbol symbols = formula->setup->symbol_count;
    const Goal *goal = &formula->setup->base.goal;
    const DotsBlocks *blocks = &formula->blocks;
    Cnf *cnf = &formula->cnf;
    formula->term_count = blocks->block_count + (size_t)symbols;
    formula->terms = memory_alloc(cnf->memory, formula->term_count, sizeof(UnaryNumber));
    formula->wipes = memory_alloc(cnf->memory, (size_t)symbols, sizeof(WipeVariables));
    if (!formula->terms || !formula->wipes)
        return false;
    // This many bits can give each colour a time of its own.
    formula->time_bits = 32 - __builtin_clz((unsigned)symbols);
    formula->first_script = cnf_new_variables(cnf, blocks->script_count);
    WipeVariables *wipes = formula->wipes;
    for (Symbol colour = 1; colour < symbols; colour++) {
        if (blocks->can_wipe[colour]) {
            wipes[colour].is_wiped = cnf_new_variables(cnf, 1);
            wipes[colour].time = cnf_new_variables(cnf, (size_t)formula->time_bits);
        }
    }
    for (size_t b = 0; b < blocks->block_count && meter_spend(&formula->meter, 0); b++)
        encode_block(formula, &blocks->blocks[b]);
    for (Symbol colour = 1; colour < symbols; colour++)
        if (blocks->can_wipe[colour])
            cnf_clause(cnf, -wipes[colour].is_wiped, wipes[colour].has_square, 0);
    for (int32_t q = 0; q < goal->quota_count && meter_spend(&formula->meter, 0); q++)
        encode_quota(formula, goal->quotas[q]);
    return !run_stopped(formula->meter.run);
}

// ---- Solving it

// Returns the time at which the SAT solver's model wipes the colour, or DOTS_NEVER_WIPED.
static int64_t wipe_time_in_model(const BlockFormula *formula, Symbol colour) {
    const WipeVariables *wipe = &formula->wipes[colour];
    if (wipe->is_wiped == 0 || !sat_is_true(&formula->sat, wipe->is_wiped))
        return DOTS_NEVER_WIPED;
    int64_t time = 0;
    for (int bit = 0; bit < formula->time_bits; bit++)
        time = 2 * time + sat_is_true(&formula->sat, wipe->time + bit);
    return time;
}

// Adds the moves that the model stands for to `line`. Returns false if memory ran out.
static bool model_to_line(const BlockFormula *formula, MoveList *line) {
    const DotsSetup *setup = formula->setup;
    int64_t *times = memory_alloc(line->memory, (size_t)setup->symbol_count, sizeof *times);
    if (!times)
        return false;
    for (Symbol colour = 0; colour < setup->symbol_count; colour++)
        times[colour] = wipe_time_in_model(formula, colour);
    const bool *is_chosen = formula->sat.model + formula->first_script;
    const bool ok =
        dots_schedule_scripts(&formula->blocks, setup->base.grid, is_chosen, times, line);
    memory_free(times);
    return ok;
}

// Requires that the next model leaves out at least one of the scripts that this one chose.
static void forbid_model(BlockFormula *formula) {
    for (size_t s = 0; s < formula->blocks.script_count; s++)
        if (sat_is_true(&formula->sat, script_variable(formula, s)))
            cnf_add(&formula->cnf, -script_variable(formula, s));
    cnf_add(&formula->cnf, 0);
}

// Counting moves is costly, so the move limit joins the formula only once a model breaks it.
static void solve_formula(BlockFormula *formula) {
    Run *run = formula->meter.run;
    MoveList line = {.memory = run->memory};
    bool has_move_limit = false;
    bool won = false;
    Decision decision = UNDECIDED;
    while (!run_stopped(run)) {
        decision = sat_solve(&formula->sat);
        moves_truncate(&line, 0);
        if (decision != DECIDED_YES || !model_to_line(formula, &line))
            break;
        if (line.count > (size_t)formula->setup->base.move_limit && !has_move_limit) {
            has_move_limit = true;
            encode_move_limit(formula);
            continue;
        }
        assert(line.count <= (size_t)formula->setup->base.move_limit);
        // This offer stops the run, unless the run asks to hear of other wins.
        run_offer(run, &line, -(Value)line.count);
        won = true;
        forbid_model(formula);
    }
    moves_free(&line);
    // The scripts do not cover every win. So after a win, a lack of further models proves nothing.
    if (won)
        run_stop(run);
    else if (decision == DECIDED_NO)
        run_prove(run, NO_VALUE);
}

void dots_solve_by_blocks(const DotsSetup *setup, Run *run) {
    if (setup->base.goal.quota_count == 0 || setup->base.refill.count > 0 || setup->base.is_level)
        return;
    BlockFormula formula = {.setup = setup, .meter.run = run, .cnf.memory = run->memory};
    formula.sat = (SatSolver){.cnf = &formula.cnf, .meter = &formula.meter};
    if (dots_split_into_blocks(&formula.blocks, setup, &formula.meter) && encode(&formula))
        solve_formula(&formula);
    meter_flush(&formula.meter);
    sat_free(&formula.sat);
    cnf_free(&formula.cnf);
    dots_blocks_free(&formula.blocks);
    memory_free(formula.wipes);
    memory_free(formula.terms);
}
