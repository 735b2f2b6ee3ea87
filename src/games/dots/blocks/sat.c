#include "games/dots/blocks/sat.h"

#include "base/numeric.h"
#include "games/dots/blocks/schedule.h"
#include "games/dots/blocks/split.h"
#include "sat/sat.h"

// The variables of a colour that can be wiped; all 0 for another.
typedef struct {
    Literal wiped;
    Literal time;    // a binary number, which orders the wipes
    Literal squared; // some script so far makes its square
} Colour;

typedef struct {
    const DotsSetup *setup;
    Meter meter;
    Blocks blocks;
    Cnf cnf;
    SatSolver sat;
    Literal first_script; // a variable for each
    Colour *colours;
    int time_bits;
    UnaryNumber *terms; // one for each block, and one for each colour
    size_t term_count;
} Plan;

static Literal script_variable(const Plan *plan, size_t script) {
    return plan->first_script + (Literal)script;
}

static void require_order(Plan *plan, Literal when, Symbol earlier, Symbol later) {
    cnf_less_than(&plan->cnf, when, plan->colours[earlier].time, plan->colours[later].time,
                  plan->time_bits);
}

static bool script_wipes(const Blocks *blocks, const Script *script, Symbol colour) {
    for (size_t i = 0; i < script->deed_count; i++) {
        const Deed *deed = &blocks->deeds[script->first_deed + i];
        if (deed->kind != DEED_PATH && deed->colour == colour)
            return true;
    }
    return false;
}

static void encode_script(Plan *plan, const Block *block, size_t index) {
    Cnf *cnf = &plan->cnf;
    const Blocks *blocks = &plan->blocks;
    const Script *script = &blocks->scripts[index];
    const Literal chosen = script_variable(plan, index);
    Symbol latest = SYMBOL_EMPTY;
    for (size_t i = 0; i < script->deed_count; i++) {
        const Deed *deed = &blocks->deeds[script->first_deed + i];
        Colour *colour = &plan->colours[deed->colour];
        if (deed->kind == DEED_PATH)
            continue;
        cnf_clause(cnf, -chosen, colour->wiped, 0);
        if (deed->kind == DEED_SQUARE) {
            const Literal squared = cnf_new_variables(cnf, 1);
            cnf_clause(cnf, -squared, chosen, colour->squared);
            colour->squared = squared;
        }
        if (latest != SYMBOL_EMPTY)
            require_order(plan, chosen, latest, deed->colour);
        latest = block->width > 1 ? deed->colour : SYMBOL_EMPTY;
    }
    for (size_t i = 0; latest != SYMBOL_EMPTY && i < block->colour_count; i++) {
        const Symbol other = blocks->colours[block->first_colour + i];
        if (!blocks->can_wipe[other] || script_wipes(blocks, script, other))
            continue;
        const Literal both = cnf_new_variables(cnf, 1);
        cnf_clause(cnf, -chosen, -plan->colours[other].wiped, both);
        require_order(plan, both, latest, other);
    }
}

static void encode_block(Plan *plan, const Block *block) {
    Literal earlier = 0; // one of the scripts before is chosen
    for (size_t s = block->first_script; s < block->first_script + block->script_count; s++) {
        encode_script(plan, block, s);
        const Literal so_far = cnf_new_variables(&plan->cnf, 1);
        cnf_clause(&plan->cnf, -script_variable(plan, s), so_far, 0);
        if (earlier != 0) {
            cnf_clause(&plan->cnf, -earlier, so_far, 0);
            cnf_clause(&plan->cnf, -earlier, -script_variable(plan, s), 0);
        }
        earlier = so_far;
    }
}

// How far the block falls short of the most that its paths can take of the colour.
static UnaryNumber encode_shortfall(Plan *plan, const Block *block, Quota goal) {
    const Blocks *blocks = &plan->blocks;
    const Script *scripts = blocks->scripts + block->first_script;
    UnaryNumber shortfall = {0};
    for (size_t s = 0; s < block->script_count; s++)
        shortfall.most = max_i32(shortfall.most, script_hits(blocks, &scripts[s], goal.colour));
    shortfall.first = cnf_new_variables(&plan->cnf, (size_t)shortfall.most);
    for (int32_t i = 0; i < shortfall.most; i++) {
        for (size_t s = 0; s < block->script_count; s++)
            if (script_hits(blocks, &scripts[s], goal.colour) >= shortfall.most - i)
                cnf_add(&plan->cnf, script_variable(plan, block->first_script + s));
        cnf_clause(&plan->cnf, shortfall.first + i, 0, 0);
    }
    return shortfall;
}

// A wipe collects every dot of its colour.
static void encode_goal(Plan *plan, Quota goal) {
    int64_t spare = -goal.count;
    for (size_t t = 0; t < plan->term_count; t++) {
        plan->terms[t] = t < plan->blocks.block_count
                             ? encode_shortfall(plan, &plan->blocks.blocks[t], goal)
                             : (UnaryNumber){0};
        spare += plan->terms[t].most;
    }
    const bool enough = plan->blocks.dots[goal.colour] >= goal.count;
    cnf_sum_at_most(&plan->cnf, plan->terms, plan->term_count, spare,
                    enough ? plan->colours[goal.colour].wiped : 0);
}

static void encode_move_limit(Plan *plan) {
    const Blocks *blocks = &plan->blocks;
    for (size_t b = 0; b < blocks->block_count; b++) {
        const Block *block = &blocks->blocks[b];
        const size_t end = block->first_script + block->script_count;
        UnaryNumber *paths = &plan->terms[b];
        paths->most = 0;
        for (size_t s = block->first_script; s < end; s++)
            paths->most = max_i32(paths->most, blocks->scripts[s].paths);
        paths->first = cnf_new_variables(&plan->cnf, (size_t)paths->most);
        for (size_t s = block->first_script; s < end; s++)
            for (int32_t i = 0; i < blocks->scripts[s].paths; i++)
                cnf_clause(&plan->cnf, -script_variable(plan, s), paths->first + i, 0);
    }
    for (Symbol colour = 0; colour < plan->setup->symbols; colour++)
        plan->terms[blocks->block_count + (size_t)colour] =
            (UnaryNumber){plan->colours[colour].wiped, blocks->can_wipe[colour]};
    cnf_sum_at_most(&plan->cnf, plan->terms, plan->term_count, plan->setup->base.move_limit, 0);
}

static bool encode(Plan *plan) {
    const DotsSetup *setup = plan->setup;
    const Blocks *blocks = &plan->blocks;
    Cnf *cnf = &plan->cnf;
    plan->term_count = blocks->block_count + (size_t)setup->symbols;
    plan->terms = memory_alloc(cnf->memory, plan->term_count, sizeof(UnaryNumber));
    plan->colours = memory_alloc(cnf->memory, (size_t)setup->symbols, sizeof(Colour));
    if (!plan->terms || !plan->colours)
        return false;
    plan->time_bits = 32 - __builtin_clz((unsigned)setup->symbols);
    plan->first_script = cnf_new_variables(cnf, blocks->script_count);
    for (Symbol colour = 1; colour < setup->symbols; colour++) {
        if (blocks->can_wipe[colour]) {
            plan->colours[colour].wiped = cnf_new_variables(cnf, 1);
            plan->colours[colour].time = cnf_new_variables(cnf, (size_t)plan->time_bits);
        }
    }
    for (size_t b = 0; b < blocks->block_count && meter_spend(&plan->meter, 0); b++)
        encode_block(plan, &blocks->blocks[b]);
    for (Symbol colour = 1; colour < setup->symbols; colour++)
        if (blocks->can_wipe[colour])
            cnf_clause(cnf, -plan->colours[colour].wiped, plan->colours[colour].squared, 0);
    for (int32_t g = 0; g < setup->base.goal.quota_count && meter_spend(&plan->meter, 0); g++)
        encode_goal(plan, setup->base.goal.quotas[g]);
    return !run_stopped(plan->meter.run);
}

static bool spell_model(const Plan *plan, MoveList *line) {
    int64_t *times = memory_alloc(line->memory, (size_t)plan->setup->symbols, sizeof *times);
    for (Symbol c = 0; times && c < plan->setup->symbols; c++) {
        const Colour *colour = &plan->colours[c];
        const bool wiped = colour->wiped != 0 && sat_is_true(&plan->sat, colour->wiped);
        times[c] = wiped ? 0 : NEVER_WIPED;
        for (int bit = 0; wiped && bit < plan->time_bits; bit++)
            times[c] = 2 * times[c] + sat_is_true(&plan->sat, colour->time + bit);
    }
    const bool spelt = times && schedule_scripts(&plan->blocks, plan->setup->base.grid,
                                                 plan->sat.model + plan->first_script, times, line);
    memory_free(times);
    return spelt;
}

static void forbid_model(Plan *plan) {
    for (size_t s = 0; s < plan->blocks.script_count; s++)
        if (sat_is_true(&plan->sat, script_variable(plan, s)))
            cnf_add(&plan->cnf, -script_variable(plan, s));
    cnf_add(&plan->cnf, 0);
}

// Counting moves is costly, so the limit joins the formula only once a plan breaks it.
static void solve(Plan *plan) {
    Run *run = plan->meter.run;
    MoveList line = {.memory = run->memory};
    bool counts_moves = false;
    bool won = false;
    Decision decision = UNDECIDED;
    while (!run_stopped(run) && (decision = sat_solve(&plan->sat)) == DECIDED_YES) {
        moves_truncate(&line, 0);
        if (!spell_model(plan, &line))
            break;
        if (line.count > (size_t)plan->setup->base.move_limit && !counts_moves) {
            counts_moves = true;
            encode_move_limit(plan);
            continue;
        }
        // Unless the run asks for other wins, this ends it.
        run_offer(run, &line, -(Value)line.count);
        won = true;
        forbid_model(plan);
    }
    moves_free(&line);
    if (won)
        run_stop(run);
    else if (decision == DECIDED_NO)
        run_prove(run, NO_VALUE);
}

void dots_plan(const DotsSetup *setup, Run *run) {
    if (setup->base.goal.quota_count == 0 || setup->base.refill.count > 0)
        return;
    Plan plan = {.setup = setup, .meter.run = run, .cnf.memory = run->memory};
    plan.sat = (SatSolver){.cnf = &plan.cnf, .meter = &plan.meter};
    if (blocks_find(&plan.blocks, setup, &plan.meter) && encode(&plan))
        solve(&plan);
    meter_flush(&plan.meter);
    sat_free(&plan.sat);
    cnf_free(&plan.cnf);
    blocks_free(&plan.blocks);
    memory_free(plan.colours);
    memory_free(plan.terms);
}
