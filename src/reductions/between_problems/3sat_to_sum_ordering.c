// 3sat to sum-ordering. occurrences.h explains k and K, and the formula has m clauses.
//
// The gaps between the targets are *bins*, which must be filled exactly. Each takes a large number,
// its *key*, then a smaller one, its *token*, and then some of the K - m *units*, which are ones.
//
// A literal with t occurrences has the tokens a to a + t, where a is its own start. It has a bin
// for each occurrence, and a *switch bin*. The bins form a row for each clause and a row for each
// variable. A row has a *light key* b for each of its bins but one, and one *heavy key*:
//
//     row of        bin                       size            heavy key
//     a clause      the i-th occurrence       b + a + i       b + 1
//     a variable    the switch of a literal   b + a + k       b + k
//
// The b of each row exceeds every earlier bin, so a key stays in its row. The starts lie k + 1
// apart, so a token stays with its literal.
//
// The heavy key of a variable marks its false literal, whose switch bin then has room only for the
// token a. So the first occurrence must take a + 1, the second a + 2, and so on, which leaves none
// of them room for a heavy key. The heavy key of each clause therefore lies with a true literal.
#include <inttypes.h>
#include <stdlib.h>

#include "base/numeric.h"
#include "reductions/between_problems/occurrences.h"

// A bin is a row with these numbers. The last is the variable whose first switch bin it is, or 0.
enum { BIN_SIZE, BIN_KEY, BIN_TOKEN, BIN_VARIABLE };

typedef struct {
    Occurrences occurrences;
    Rows bins;
    int64_t light_key;   // It is that of the row which is being added.
    int64_t largest_bin; // It is the largest so far.
} BinLayout;

static int64_t first_token(const Occurrences *occurrences, int64_t literal) {
    const int64_t variable = llabs(literal);
    return occurrences->starts[variable] + (literal < 0 ? places_of(occurrences, variable) + 1 : 0);
}

// `room` is what the bin holds beside a light key, and `extra` is what its key has more than that.
static void add_bin(BinLayout *layout, int64_t room, int64_t extra, int64_t token,
                    int64_t variable) {
    const int64_t size = layout->light_key + room;
    layout->largest_bin = max_i64(layout->largest_bin, size);
    rows_add_row(&layout->bins, ROW(size, layout->light_key + extra, token, variable));
}

static void add_clause_row(BinLayout *layout, Row clause, const bool *is_true) {
    // In a clause that is false, the heavy key overfills the last bin.
    const size_t heavy =
        is_true ? min_size(first_true_literal(is_true, clause), clause.count - 1) : 0;
    for (size_t i = 0; i < clause.count; i++) {
        const int64_t literal = clause.items[i];
        const int64_t room = first_token(&layout->occurrences, literal) +
                             rank_of(&layout->occurrences, &clause.items[i]);
        const bool is_literal_true = is_true ? literal_is_true(is_true, literal) : literal > 0;
        add_bin(layout, room, i == heavy, room - is_literal_true, 0);
    }
    layout->light_key = layout->largest_bin + 1;
}

static void add_variable_row(BinLayout *layout, int64_t variable, bool is_true) {
    const Occurrences *occurrences = &layout->occurrences;
    const int64_t places = places_of(occurrences, variable);
    for (int sign = 1; sign >= -1; sign -= 2) {
        const int64_t start = first_token(occurrences, sign * variable);
        const int64_t last_token = start + occurrences_of(occurrences, sign * variable);
        const bool is_literal_true = is_true == (sign > 0);
        add_bin(layout, start + places, is_literal_true ? 0 : places,
                is_literal_true ? last_token : start, sign > 0 ? variable : 0);
    }
    layout->light_key = layout->largest_bin + 1;
}

static int64_t unit_count(const Occurrences *occurrences) {
    return occurrences->total_places - (int64_t)occurrences->formula->rows.count;
}

// Lists the bins, each with the key and the token that it takes under a satisfying assignment.
// Without one, every variable counts as true. Some bins may then be overfull, but the keys and the
// tokens are the same numbers. There are no bins if the answer is plain. If memory runs out, this
// sets the `failed` of the rows. Close the layout even then.
static bool layout_open(BinLayout *layout, const Instance *formula, const bool *is_true,
                        Rows *rows) {
    *layout = (BinLayout){.bins.memory = rows->memory};
    Occurrences *occurrences = &layout->occurrences;
    if (!occurrences_open(occurrences, formula, rows))
        return false;
    if (occurrences->plain_answer != UNDECIDED)
        return true;
    layout->light_key = unit_count(occurrences) + 1;
    for (int64_t variable = 1; variable <= formula->element_count; variable++) {
        occurrences->starts[variable] = layout->light_key;
        if (places_of(occurrences, variable) > 0)
            layout->light_key += 2 * (places_of(occurrences, variable) + 1);
    }
    for (size_t j = 0; j < formula->rows.count; j++)
        add_clause_row(layout, rows_get(&formula->rows, j), is_true);
    for (int64_t variable = 1; variable <= formula->element_count; variable++)
        if (places_of(occurrences, variable) > 0)
            add_variable_row(layout, variable, !is_true || is_true[variable]);
    rows->failed |= layout->bins.failed;
    return !rows->failed;
}

static void layout_close(BinLayout *layout) {
    occurrences_close(&layout->occurrences);
    rows_free(&layout->bins);
}

static bool map_formula(const BinLayout *layout, Rows *rows, hp_error *error) {
    const Decision plain_answer = layout->occurrences.plain_answer;
    if (plain_answer != UNDECIDED) {
        rows_add_row(rows, plain_answer == DECIDED_YES ? ROW(1) : ROW(2));
        rows_add_row(rows, plain_answer == DECIDED_YES ? ROW(1) : ROW(1, 2));
        return true;
    }
    const Rows *bins = &layout->bins;
    const int64_t units = unit_count(&layout->occurrences);
    if (!check_target_size(0, 3 * (int64_t)bins->count + units, error) ||
        !check_target_sum(saturating_multiply(layout->largest_bin, (int64_t)bins->count), error))
        return false;
    for (int64_t i = 0; i < units; i++)
        rows_add(rows, 1);
    for (size_t i = 0; i < bins->count; i++) {
        rows_add(rows, rows_get(bins, i).items[BIN_KEY]);
        rows_add(rows, rows_get(bins, i).items[BIN_TOKEN]);
    }
    sort_numbers(rows->numbers, rows->number_count);
    rows_end(rows);
    int64_t target = 0;
    for (size_t i = 0; i < bins->count; i++) {
        target += rows_get(bins, i).items[BIN_SIZE];
        rows_add(rows, target);
    }
    rows_end(rows);
    return true;
}

static bool map(const Instance *source, Instance *target, hp_error *error) {
    BinLayout layout;
    const bool accepted = !layout_open(&layout, source, NULL, &target->rows) ||
                          map_formula(&layout, &target->rows, error);
    layout_close(&layout);
    return accepted;
}

static void forward(const Instance *source, const Witness *of_source, Witness *order) {
    bool *is_true = witness_to_flags(of_source, source->element_count);
    order->failed = !is_true;
    if (!is_true)
        return;
    if (source->rows.count == 0)
        rows_add(order, 1);
    BinLayout layout;
    const bool is_open = layout_open(&layout, source, is_true, order);
    int64_t units = is_open ? unit_count(&layout.occurrences) : 0;
    for (size_t i = 0; is_open && i < layout.bins.count; i++) {
        const int64_t *bin = rows_get(&layout.bins, i).items;
        rows_add(order, bin[BIN_KEY]);
        rows_add(order, bin[BIN_TOKEN]);
        for (int64_t filled = bin[BIN_KEY] + bin[BIN_TOKEN]; filled < bin[BIN_SIZE]; filled++)
            if (units-- > 0)
                rows_add(order, 1);
    }
    layout_close(&layout);
    memory_free(is_true);
}

// A variable is true if its first switch bin holds the key that it would have if it were true.
static void back(const Instance *source, const Witness *order, Witness *of_source) {
    bool *is_true =
        memory_alloc(of_source->memory, (size_t)source->element_count + 1, sizeof *is_true);
    of_source->failed = !is_true;
    if (!is_true)
        return;
    BinLayout layout;
    const bool is_open = layout_open(&layout, source, NULL, of_source);
    size_t next = 0;
    for (size_t i = 0; is_open && i < layout.bins.count; i++) {
        const int64_t *bin = rows_get(&layout.bins, i).items;
        for (int64_t filled = 0; filled < bin[BIN_SIZE]; filled += order->numbers[next++])
            is_true[bin[BIN_VARIABLE]] |= order->numbers[next] == bin[BIN_KEY];
    }
    witness_from_values(is_true, source->element_count, of_source);
    layout_close(&layout);
    memory_free(is_true);
}

// ---- Names

typedef struct {
    const BinLayout *layout;
    const Names *of_source;
    Names *of_target;
    size_t next_bin;
    int64_t target; // The target that ends the bins so far.
} BinNamer;

static int64_t next_key(const BinNamer *namer) {
    return rows_get(&namer->layout->bins, namer->next_bin).items[BIN_KEY];
}

static void name_next_bin(BinNamer *namer, const char *note, Phrase name) {
    namer->target += rows_get(&namer->layout->bins, namer->next_bin++).items[BIN_SIZE];
    parts_add(&namer->of_target->rows, namer->target, note, "%s", name.text);
}

static void name_keys(const BinNamer *namer, int64_t light, int64_t heavy, const char *note,
                      Phrase owner) {
    parts_add(&namer->of_target->elements, heavy, note, "heavy key of %s", owner.text);
    parts_add(&namer->of_target->elements, light, "", "light key of %s", owner.text);
}

static void name_clause_row(BinNamer *namer, size_t index) {
    const Row clause = rows_get(&namer->layout->occurrences.formula->rows, index);
    name_keys(namer, next_key(namer) - 1, next_key(namer),
              "It fits only in the bin of a true literal.", clause_name(namer->of_source, index));
    for (size_t i = 0; i < clause.count; i++)
        name_next_bin(namer,
                      "Its bin has room for the clause's heavy key only if the literal is true.",
                      occurrence_name(namer->of_source, clause.items[i], index));
}

static void name_variable_row(BinNamer *namer, int64_t variable) {
    const Occurrences *occurrences = &namer->layout->occurrences;
    const int64_t light = next_key(namer);
    const int64_t heavy = light + places_of(occurrences, variable);
    name_keys(namer, light, heavy, "It goes into the switch of the false literal.",
              variable_name(namer->of_source, variable));
    for (int sign = 1; sign >= -1; sign -= 2) {
        const int64_t literal = sign * variable;
        const Phrase name = literal_name(namer->of_source, literal);
        for (int64_t i = 0; i <= occurrences_of(occurrences, literal); i++)
            parts_add(&namer->of_target->elements, first_token(occurrences, literal) + i,
                      "The tokens pass the literal's value on from bin to bin.",
                      "token %" PRId64 " of %s", i + 1, name.text);
        name_next_bin(namer,
                      "The light key in its bin makes the literal true, and the heavy key false.",
                      phrase_of("switch of %s", name.text));
        names_pass_choice(namer->of_target, (WitnessChoice){light, -namer->target},
                          namer->of_source, literal);
        names_pass_choice(namer->of_target, (WitnessChoice){heavy, -namer->target},
                          namer->of_source, -literal);
    }
}

static void name(const Instance *source, const Names *of_source, Names *of_target) {
    BinLayout layout;
    BinNamer namer = {.layout = &layout, .of_source = of_source, .of_target = of_target};
    if (layout_open(&layout, source, NULL, &of_target->literals) && layout.bins.count > 0) {
        if (unit_count(&layout.occurrences) > 0)
            parts_add(&of_target->elements, 1, "It fills any room that is left in a bin.", "unit");
        for (size_t clause = 0; clause < source->rows.count; clause++)
            name_clause_row(&namer, clause);
        for (int64_t variable = 1; variable <= source->element_count; variable++)
            if (places_of(&layout.occurrences, variable) > 0)
                name_variable_row(&namer, variable);
    }
    layout_close(&layout);
}

const ProblemReduction THREE_SAT_TO_SUM_ORDERING = {
    .from = &THREE_SAT,
    .to = &SUM_ORDERING,
    .summary = "a target for each literal of each clause, and two for each variable",
    .idea = "The gaps between the targets are bins, and each must be filled exactly by a large "
            "number, its key, and a smaller token. A variable has two switch bins, and its heavy "
            "key marks the false literal. That pushes larger tokens into the bins of that literal, "
            "so the heavy key of a clause fits only with a true one.",
    .map = map,
    .name = name,
    .forward = forward,
    .back = back,
};
