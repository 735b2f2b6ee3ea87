// 3sat to x3c. It is Garey and Johnson's proof for 3-dimensional matching, with fewer collectors.
// occurrences.h explains k and K, and the formula has m clauses.
//
// A variable has a *ring* of 2k elements, and as many *tips*. Each of its ring sets holds a tip and
// two neighbours on the ring, so a cover takes either all the even sets or all the odd ones:
//
//       t1    t2    t3    t4         The even sets make the variable true. They leave the odd tips
//      /  \  /  \  /  \  /  \        free, and each positive occurrence has one of those. Each
//    r1 -- r2 -- r3 -- r4 -- r1      negative occurrence has an even tip.
//
// There are also K *pairs* of elements. The first m stand for the clauses, and can be covered only
// together with the tip of one of their literals. So that literal must be true. The other pairs are
// *collectors*, which take the K - m tips that are still free, in rising order.
//
// The tips are the elements 1 to 2K, the rings come next, and then the pairs. The ring sets come
// first, then a set for each literal of each clause, and then those of the collectors.
#include <inttypes.h>
#include <stdlib.h>

#include "reductions/between_problems/occurrences.h"

// Sets the start of each variable, which is the number of tips before its own.
static bool open_rings(Occurrences *rings, const Instance *formula, Rows *rows) {
    if (!occurrences_open(rings, formula, rows))
        return false;
    int64_t tips = 0;
    for (int64_t variable = 1; variable <= formula->element_count; variable++) {
        rings->starts[variable] = tips;
        tips += 2 * places_of(rings, variable);
    }
    return true;
}

static int64_t tip_of(const Occurrences *rings, const int64_t *literal) {
    return rings->starts[llabs(*literal)] + 2 * rank_of(rings, literal) - (*literal > 0);
}

// The rings leave one of the tips 2i - 1 and 2i for each i, and the clauses take m of those. So
// collector g, from 1, needs only this many tips, from 2g - 1 on.
static int64_t tips_per_collector(const Instance *formula) {
    return 2 * (int64_t)formula->rows.count + 2;
}

// Adds the set of a tip and a pair. Pairs count from 1.
static void add_pair_set(const Occurrences *rings, int64_t tip, int64_t pair, Rows *sets) {
    const int64_t second = 4 * rings->total_places + 2 * pair;
    rows_add_row(sets, ROW(tip, second - 1, second));
}

static void add_sets(const Occurrences *rings, Rows *sets) {
    const Instance *formula = rings->formula;
    const int64_t clauses = (int64_t)formula->rows.count;
    for (int64_t variable = 1; variable <= formula->element_count; variable++) {
        const int64_t length = 2 * places_of(rings, variable);
        const int64_t tips = rings->starts[variable];
        const int64_t ring = 2 * rings->total_places + tips;
        for (int64_t i = 1; i < length; i++)
            rows_add_row(sets, ROW(tips + i, ring + i, ring + i + 1));
        if (length > 0)
            rows_add_row(sets, ROW(tips + length, ring + 1, ring + length));
    }
    for (int64_t j = 0; j < clauses; j++) {
        const Row clause = rows_get(&formula->rows, (size_t)j);
        for (size_t i = 0; i < clause.count; i++)
            add_pair_set(rings, tip_of(rings, &clause.items[i]), j + 1, sets);
    }
    for (int64_t collector = 1; collector <= rings->total_places - clauses; collector++)
        for (int64_t i = 0; i < tips_per_collector(formula); i++)
            add_pair_set(rings, 2 * collector - 1 + i, clauses + collector, sets);
}

static bool map_formula(const Occurrences *rings, Instance *target, hp_error *error) {
    if (rings->plain_answer != UNDECIDED) {
        target->element_count = rings->plain_answer == DECIDED_YES ? 3 : 6;
        rows_add_row(&target->rows, ROW(1, 2, 3));
        if (rings->plain_answer == DECIDED_NO)
            rows_add_row(&target->rows, ROW(3, 4, 5));
        return true;
    }
    const Rows *clauses = &rings->formula->rows;
    const int64_t collectors = rings->total_places - (int64_t)clauses->count;
    const int64_t sets = 2 * rings->total_places + (int64_t)clauses->number_count +
                         collectors * tips_per_collector(rings->formula);
    target->element_count = 6 * rings->total_places;
    if (!check_target_size(target->element_count, 3 * sets, error))
        return false;
    add_sets(rings, &target->rows);
    return true;
}

static bool map(const Instance *source, Instance *target, hp_error *error) {
    Occurrences rings;
    const bool accepted =
        !open_rings(&rings, source, &target->rows) || map_formula(&rings, target, error);
    occurrences_close(&rings);
    return accepted;
}

// `is_taken` has a flag for each tip, and all of them come false. A ring set has the number of its
// tip.
static void add_cover(const Occurrences *rings, const bool *is_true, bool *is_taken,
                      Witness *cover) {
    const Instance *formula = rings->formula;
    for (int64_t variable = 1; variable <= formula->element_count; variable++) {
        for (int64_t i = 1; i <= places_of(rings, variable); i++) {
            const int64_t tip = rings->starts[variable] + 2 * i - !is_true[variable];
            is_taken[tip] = true;
            rows_add(cover, tip);
        }
    }
    int64_t sets_before = 2 * rings->total_places;
    for (size_t j = 0; j < formula->rows.count; j++) {
        const Row clause = rows_get(&formula->rows, j);
        const size_t chosen = first_true_literal(is_true, clause);
        if (chosen == clause.count)
            return;
        is_taken[tip_of(rings, &clause.items[chosen])] = true;
        rows_add(cover, sets_before + (int64_t)chosen + 1);
        sets_before += (int64_t)clause.count;
    }
    int64_t first_tip = 1; // It is that of the next collector.
    for (int64_t tip = 1; tip <= 2 * rings->total_places; tip++) {
        if (is_taken[tip])
            continue;
        rows_add(cover, sets_before + tip - first_tip + 1);
        sets_before += tips_per_collector(formula);
        first_tip += 2;
    }
}

static void forward(const Instance *source, const Witness *of_source, Witness *of_target) {
    if (source->rows.count == 0) {
        rows_add(of_target, 1);
        return;
    }
    Occurrences rings;
    if (open_rings(&rings, source, of_target) && rings.plain_answer == UNDECIDED) {
        bool *is_true = witness_to_flags(of_source, source->element_count);
        bool *is_taken =
            memory_alloc(of_target->memory, 2 * (size_t)rings.total_places + 1, sizeof *is_taken);
        if (is_true && is_taken)
            add_cover(&rings, is_true, is_taken, of_target);
        else
            of_target->failed = true;
        memory_free(is_true);
        memory_free(is_taken);
    }
    occurrences_close(&rings);
}

// A variable is true if the second set of its ring is chosen.
static void back(const Instance *source, const Witness *of_target, Witness *of_source) {
    Occurrences rings;
    if (open_rings(&rings, source, of_source)) {
        bool *is_chosen = witness_to_flags(of_target, 2 * rings.total_places);
        of_source->failed = !is_chosen;
        for (int64_t x = 1; is_chosen && x <= source->element_count; x++)
            rows_add(of_source,
                     places_of(&rings, x) > 0 && is_chosen[rings.starts[x] + 2] ? x : -x);
        memory_free(is_chosen);
    }
    occurrences_close(&rings);
}

// ---- Names

static void name_ring(const Occurrences *rings, int64_t variable, const Names *of_source,
                      Names *of_target) {
    const Phrase name = variable_name(of_source, variable);
    for (int64_t i = 1; i <= 2 * places_of(rings, variable); i++) {
        const int64_t tip = rings->starts[variable] + i;
        const bool is_true = i % 2 == 0;
        parts_add(&of_target->elements, tip, "", "tip %" PRId64 " of %s", i, name.text);
        parts_add(&of_target->elements, 2 * rings->total_places + tip, "", "link %" PRId64 " of %s",
                  i, name.text);
        const Phrase note = phrase_of(
            "A cover takes all the sets for %s = true, or all those for false.", name.text);
        parts_add(&of_target->rows, tip, note.text, "%s = %s, set %" PRId64, name.text,
                  is_true ? "true" : "false", (i + 1) / 2);
        names_pass_choice(of_target, (WitnessChoice){.part = tip}, of_source,
                          is_true ? variable : -variable);
    }
}

static void name_pairs(const Occurrences *rings, const Names *of_source, Names *of_target) {
    const Rows *clauses = &rings->formula->rows;
    int64_t set = 2 * rings->total_places;
    for (int64_t pair = 0; pair < rings->total_places; pair++) {
        const int64_t collector = pair + 1 - (int64_t)clauses->count;
        const Phrase owner = collector > 0 ? phrase_of("collector %" PRId64, collector)
                                           : clause_name(of_source, (size_t)pair);
        for (int half = 1; half <= 2; half++)
            parts_add(&of_target->elements, 4 * rings->total_places + 2 * pair + half, "",
                      "half %d of %s", half, owner.text);
        const Row clause = collector > 0 ? (Row){0} : rows_get(clauses, (size_t)pair);
        for (size_t i = 0; i < clause.count; i++)
            parts_add(&of_target->rows, ++set,
                      "It covers the clause, with a tip that is free only if the literal is true.",
                      "%s", occurrence_name(of_source, clause.items[i], (size_t)pair).text);
        for (int64_t i = 1; collector > 0 && i <= tips_per_collector(rings->formula); i++)
            parts_add(&of_target->rows, ++set, "It takes a tip that no clause has needed.",
                      "%s, set %" PRId64, owner.text, i);
    }
}

static void name(const Instance *source, const Names *of_source, Names *of_target) {
    Occurrences rings;
    if (open_rings(&rings, source, &of_target->literals) && rings.plain_answer == UNDECIDED) {
        for (int64_t variable = 1; variable <= source->element_count; variable++)
            name_ring(&rings, variable, of_source, of_target);
        name_pairs(&rings, of_source, of_target);
    }
    occurrences_close(&rings);
}

const ProblemReduction THREE_SAT_TO_EXACT_COVER = {
    .from = &THREE_SAT,
    .to = &EXACT_COVER,
    .summary = "a ring of sets for each variable",
    .idea = "Each variable becomes a ring of sets that can be covered in two ways, which mean true "
            "and false. Each way leaves other elements free, called tips. A clause can be covered "
            "only with the free tip of a true literal, and collectors take the tips that are left.",
    .map = map,
    .name = name,
    .forward = forward,
    .back = back,
};
