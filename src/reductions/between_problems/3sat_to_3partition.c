// 3sat to 3partition, with numbers of only two digits. occurrences.h explains k and K, and the
// formula has m clauses.
//
// Every triple has a *socket*, a *mark* and a *bead*. A bead is a small number. A mark belongs to a
// row, and has an *offset* of 0, 1 or 2. A socket of a row and a *width* w accepts a mark of that
// row together with the bead w - offset. The high digit of a number is its row, in base W:
//
//     bead v      mark row * W + offset      socket T - row * W - w       T = (rows + 1) * W - 1
//
// Then T + 1 is added to every number, which puts it between a quarter and a half of a triple's
// sum. No other three numbers have that sum.
//
// - Each clause is a row. It has a *true mark*, of offset 2, for each literal, and one *false mark*
//   fewer, of offset 0. So its marks cannot all be false.
// - A variable that occurs with both signs is *mixed*. It has a *ring* of beads from its start a
//   on, and k sockets for each sign, each in the row of an occurrence. A socket can take one of two
//   beads, and these pairs form a cycle, after Garey and Johnson. So either all the positive
//   sockets take true marks and all the negative ones false marks, or the reverse.
// - The sockets that have no occurrence lie in the *pad row*, which has marks of both kinds for
//   each. If k is 2 or more, two sockets in the *turn row* close the cycle.
// - *Spare sockets* of width 5 take the marks that are left, with K beads of 3 and K - m of 5. An
//   occurrence of a variable that is not mixed is a spare socket too, so it may take a true mark.
#include <inttypes.h>
#include <stdlib.h>

#include "base/numeric.h"
#include "reductions/between_problems/occurrences.h"

enum { FALSE_OFFSET = 0, TURN_OFFSET = 1, TRUE_OFFSET = 2, SPARE_WIDTH = 5, FIRST_RING_BEAD = 6 };

// A socket is a row with these numbers. It takes a mark of its offset if its literal is true, and
// otherwise one of FALSE_OFFSET. The literal of a spare socket is 0, and those sockets come last.
enum { SOCKET_ROW, SOCKET_WIDTH, SOCKET_LITERAL, SOCKET_OFFSET };

typedef struct {
    Occurrences occurrences;       // The start of a variable that is not mixed is 0.
    int64_t pad_count, turn_count; // The ring sockets of the pad row, and the rings that turn.
    int64_t pad_row, turn_row, row_count;
    int64_t base, top; // These are W and T.
    Rows sockets;
} SocketLayout;

static bool is_mixed(const SocketLayout *layout, int64_t literal) {
    return layout->occurrences.starts[llabs(literal)] != 0;
}

static int64_t bead_number(const SocketLayout *layout, int64_t bead) {
    return layout->top + 1 + bead;
}

static int64_t mark_number(const SocketLayout *layout, int64_t row, int64_t offset) {
    return layout->top + 1 + row * layout->base + offset;
}

static int64_t socket_number(const SocketLayout *layout, const int64_t *socket) {
    return 2 * layout->top + 1 - socket[SOCKET_ROW] * layout->base - socket[SOCKET_WIDTH];
}

// ---- The layout

// Gives each mixed variable its beads, and works out the rows and the base.
static void place_rings(SocketLayout *layout) {
    Occurrences *occurrences = &layout->occurrences;
    int64_t next_bead = FIRST_RING_BEAD;
    for (int64_t variable = 1; variable <= occurrences->formula->element_count; variable++) {
        const int64_t positive = occurrences_of(occurrences, variable);
        const int64_t negative = occurrences_of(occurrences, -variable);
        if (positive == 0 || negative == 0)
            continue;
        const int64_t places = places_of(occurrences, variable);
        occurrences->starts[variable] = next_bead;
        next_bead += places == 1 ? 3 : 2 * places + 2;
        layout->pad_count += llabs(positive - negative);
        layout->turn_count += places > 1;
    }
    layout->pad_row = (int64_t)occurrences->formula->rows.count;
    layout->turn_row = layout->pad_row + (layout->pad_count > 0);
    layout->row_count = max_i64(layout->turn_row + (layout->turn_count > 0), 2);
    layout->base = next_bead + SPARE_WIDTH;
    layout->top = (layout->row_count + 1) * layout->base - 1;
}

// Adds the socket for an occurrence of a mixed variable's literal. Ranks count from 1.
static void add_ring_socket(SocketLayout *layout, int64_t row, int64_t literal, int64_t rank) {
    const int64_t variable = llabs(literal);
    const bool is_odd = literal < 0 && places_of(&layout->occurrences, variable) > 1;
    const int64_t width = layout->occurrences.starts[variable] + 2 * rank + is_odd;
    rows_add_row(&layout->sockets, ROW(row, width, literal, TRUE_OFFSET));
}

// Adds the sockets of a mixed variable that lie in no clause.
static void complete_ring(SocketLayout *layout, int64_t variable) {
    const int64_t places = places_of(&layout->occurrences, variable);
    const int64_t start = layout->occurrences.starts[variable];
    for (int sign = 1; sign >= -1; sign -= 2)
        for (int64_t rank = occurrences_of(&layout->occurrences, sign * variable) + 1;
             rank <= places; rank++)
            add_ring_socket(layout, layout->pad_row, sign * variable, rank);
    if (places == 1)
        return;
    rows_add_row(&layout->sockets, ROW(layout->turn_row, start + 1, -variable, TURN_OFFSET));
    rows_add_row(&layout->sockets,
                 ROW(layout->turn_row, start + 2 * places + 1, variable, TURN_OFFSET));
}

static void add_spare_sockets(SocketLayout *layout, int64_t row, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        rows_add_row(&layout->sockets, ROW(row, SPARE_WIDTH, 0, TRUE_OFFSET));
}

static void list_sockets(SocketLayout *layout) {
    const Instance *formula = layout->occurrences.formula;
    for (size_t j = 0; j < formula->rows.count; j++) {
        const Row clause = rows_get(&formula->rows, j);
        for (size_t i = 0; i < clause.count; i++)
            if (is_mixed(layout, clause.items[i]))
                add_ring_socket(layout, (int64_t)j, clause.items[i],
                                rank_of(&layout->occurrences, &clause.items[i]));
    }
    for (int64_t variable = 1; variable <= formula->element_count; variable++)
        if (is_mixed(layout, variable))
            complete_ring(layout, variable);
    for (size_t j = 0; j < formula->rows.count; j++) {
        const Row clause = rows_get(&formula->rows, j);
        int64_t count = (int64_t)clause.count - 1;
        for (size_t i = 0; i < clause.count; i++)
            count += !is_mixed(layout, clause.items[i]);
        add_spare_sockets(layout, (int64_t)j, count);
    }
    add_spare_sockets(layout, layout->pad_row, layout->pad_count);
}

// There are no sockets if the answer is plain. If memory runs out, this sets the `failed` of the
// rows. Close the layout even then.
static bool layout_open(SocketLayout *layout, const Instance *formula, Rows *rows) {
    *layout = (SocketLayout){.sockets.memory = rows->memory};
    if (!occurrences_open(&layout->occurrences, formula, rows))
        return false;
    if (layout->occurrences.plain_answer == UNDECIDED) {
        place_rings(layout);
        list_sockets(layout);
    }
    rows->failed |= layout->sockets.failed;
    return !rows->failed;
}

static void layout_close(SocketLayout *layout) {
    occurrences_close(&layout->occurrences);
    rows_free(&layout->sockets);
}

// Returns the number of true marks of a clause's row, or of the pad row.
static int64_t true_mark_count(const SocketLayout *layout, int64_t row) {
    const Rows *clauses = &layout->occurrences.formula->rows;
    return row < layout->pad_row ? (int64_t)rows_get(clauses, (size_t)row).count
                                 : layout->pad_count;
}

// ---- The numbers

static void add_copies(Rows *numbers, int64_t number, int64_t count) {
    for (int64_t i = 0; i < count; i++)
        rows_add(numbers, number);
}

static void add_numbers(const SocketLayout *layout, Rows *numbers) {
    const Occurrences *occurrences = &layout->occurrences;
    for (size_t i = 0; i < layout->sockets.count; i++)
        rows_add(numbers, socket_number(layout, rows_get(&layout->sockets, i).items));
    for (int64_t row = 0; row <= layout->pad_row; row++) {
        const int64_t count = true_mark_count(layout, row);
        add_copies(numbers, mark_number(layout, row, TRUE_OFFSET), count);
        add_copies(numbers, mark_number(layout, row, FALSE_OFFSET),
                   count - (row < layout->pad_row));
    }
    add_copies(numbers, mark_number(layout, layout->turn_row, TURN_OFFSET), layout->turn_count);
    add_copies(numbers, mark_number(layout, layout->turn_row, FALSE_OFFSET), layout->turn_count);
    for (int64_t variable = 1; variable <= occurrences->formula->element_count; variable++) {
        // A ring with one place needs only the beads a and a + 2.
        const int64_t places = places_of(occurrences, variable);
        for (int64_t i = 0; is_mixed(layout, variable) && i <= 2 * places + 1;
             i += 1 + (places == 1))
            rows_add(numbers, bead_number(layout, occurrences->starts[variable] + i));
    }
    add_copies(numbers, bead_number(layout, SPARE_WIDTH - TRUE_OFFSET), occurrences->total_places);
    add_copies(numbers, bead_number(layout, SPARE_WIDTH - FALSE_OFFSET),
               occurrences->total_places - (int64_t)occurrences->formula->rows.count);
    assert(numbers->failed || numbers->number_count == 3 * layout->sockets.count);
}

static bool map_formula(const SocketLayout *layout, Rows *numbers, hp_error *error) {
    const Decision plain_answer = layout->occurrences.plain_answer;
    if (plain_answer != UNDECIDED) {
        rows_add_row(numbers, plain_answer == DECIDED_YES ? ROW(1, 1, 1) : ROW(4, 4, 4, 4, 4, 6));
        return true;
    }
    const int64_t triples = (int64_t)layout->sockets.count;
    if (!check_target_size(0, 3 * triples, error) ||
        !check_target_sum(saturating_multiply(triples, 4 * layout->top + 3), error))
        return false;
    add_numbers(layout, numbers);
    sort_numbers(numbers->numbers, numbers->number_count);
    rows_end(numbers);
    return true;
}

static bool map(const Instance *source, Instance *target, hp_error *error) {
    SocketLayout layout;
    const bool accepted =
        !layout_open(&layout, source, &target->rows) || map_formula(&layout, &target->rows, error);
    layout_close(&layout);
    return accepted;
}

// ---- Witnesses

// `true_marks_left` has an entry for each row. A clause that is false runs out of false marks, so
// its last ring socket gets a true one, and then the beads of 5 run out too. Those triples have the
// wrong sum.
static void add_triples(const SocketLayout *layout, const bool *is_true, int64_t *true_marks_left,
                        Witness *triples) {
    const Instance *formula = layout->occurrences.formula;
    int64_t fives_left = layout->occurrences.total_places - (int64_t)formula->rows.count;
    for (int64_t row = 0; row <= layout->pad_row && row < layout->row_count; row++)
        true_marks_left[row] = true_mark_count(layout, row);
    int64_t false_marks_taken = 0; // It counts within the row, whose ring sockets come together.
    for (size_t i = 0; i < layout->sockets.count; i++) {
        const int64_t *socket = rows_get(&layout->sockets, i).items;
        const int64_t row = socket[SOCKET_ROW];
        const bool is_spare = socket[SOCKET_LITERAL] == 0;
        const bool takes_true =
            is_spare ? true_marks_left[row] > 0 : literal_is_true(is_true, socket[SOCKET_LITERAL]);
        int64_t offset = takes_true ? socket[SOCKET_OFFSET] : FALSE_OFFSET;
        int64_t bead = socket[SOCKET_WIDTH] - offset;
        if (i > 0 && rows_get(&layout->sockets, i - 1).items[SOCKET_ROW] != row)
            false_marks_taken = 0;
        if (!is_spare && !takes_true && row < layout->pad_row &&
            ++false_marks_taken == true_mark_count(layout, row))
            offset = TRUE_OFFSET;
        if (is_spare && !takes_true && fives_left-- <= 0)
            bead -= TRUE_OFFSET;
        true_marks_left[row] -= offset == TRUE_OFFSET;
        rows_add_row(triples, ROW(socket_number(layout, socket), mark_number(layout, row, offset),
                                  bead_number(layout, bead)));
    }
}

static void forward(const Instance *source, const Witness *of_source, Witness *triples) {
    if (source->rows.count == 0) {
        rows_add_row(triples, ROW(1, 1, 1));
        return;
    }
    SocketLayout layout;
    if (layout_open(&layout, source, triples) && layout.sockets.count > 0) {
        bool *is_true = witness_to_flags(of_source, source->element_count);
        int64_t *left = memory_alloc(triples->memory, (size_t)layout.row_count, sizeof *left);
        if (is_true && left)
            add_triples(&layout, is_true, left, triples);
        else
            triples->failed = true;
        memory_free(is_true);
        memory_free(left);
    }
    layout_close(&layout);
}

// A mixed variable is true if the smallest bead of its ring shares a triple with its first positive
// socket. `triple_of_bead` has an entry for each number below the base.
static void read_rings(const SocketLayout *layout, const Witness *triples, size_t *triple_of_bead,
                       bool *is_true) {
    for (size_t i = 0; i < triples->number_count; i++) {
        const int64_t bead = triples->numbers[i] - bead_number(layout, 0);
        if (bead < layout->base)
            triple_of_bead[bead] = i / 3;
    }
    for (size_t i = 0; i < layout->sockets.count; i++) {
        const int64_t *socket = rows_get(&layout->sockets, i).items;
        const int64_t literal = socket[SOCKET_LITERAL];
        const int64_t start = layout->occurrences.starts[llabs(literal)];
        if (literal > 0 && socket[SOCKET_WIDTH] == start + TRUE_OFFSET)
            is_true[literal] = row_contains((Row){triples->numbers + 3 * triple_of_bead[start], 3},
                                            socket_number(layout, socket));
    }
}

// A variable that is not mixed takes the sign with which it occurs.
static void back(const Instance *source, const Witness *triples, Witness *of_source) {
    SocketLayout layout;
    if (layout_open(&layout, source, of_source)) {
        Memory *memory = of_source->memory;
        bool *is_true = memory_alloc(memory, (size_t)source->element_count + 1, sizeof *is_true);
        size_t *triple_of_bead = memory_alloc(memory, (size_t)layout.base, sizeof *triple_of_bead);
        of_source->failed = !is_true || !triple_of_bead;
        if (is_true && triple_of_bead) {
            for (int64_t variable = 1; variable <= source->element_count; variable++)
                is_true[variable] = occurrences_of(&layout.occurrences, variable) > 0;
            read_rings(&layout, triples, triple_of_bead, is_true);
            witness_from_values(is_true, source->element_count, of_source);
        }
        memory_free(is_true);
        memory_free(triple_of_bead);
    }
    layout_close(&layout);
}

// ---- Names

static Phrase row_name(const SocketLayout *layout, const Names *of_source, int64_t row) {
    if (row < layout->pad_row)
        return clause_name(of_source, (size_t)row);
    return phrase_of("the %s row", row < layout->turn_row ? "pad" : "turn");
}

// Names a ring socket, and the two beads that it can take.
static void name_ring_socket(const SocketLayout *layout, const int64_t *socket,
                             const Names *of_source, Names *of_target) {
    const int64_t literal = socket[SOCKET_LITERAL];
    const int64_t number = socket_number(layout, socket);
    const Phrase name = literal_name(of_source, literal);
    const Phrase note = phrase_of("It shares a triple with a true mark if %s is true, and "
                                  "otherwise with a false mark.",
                                  name.text);
    parts_add(&of_target->elements, number, note.text, "socket of %s in %s", name.text,
              row_name(layout, of_source, socket[SOCKET_ROW]).text);
    for (int is_true = 0; is_true <= 1; is_true++) {
        const int64_t bead =
            socket[SOCKET_WIDTH] - (is_true ? socket[SOCKET_OFFSET] : FALSE_OFFSET);
        parts_add(&of_target->elements, bead_number(layout, bead),
                  "The beads make all the variable's sockets agree.", "bead %" PRId64 " of %s",
                  bead + 1 - layout->occurrences.starts[llabs(literal)],
                  variable_name(of_source, llabs(literal)).text);
        names_pass_choice(of_target, (WitnessChoice){number, bead_number(layout, bead)}, of_source,
                          is_true ? literal : -literal);
    }
}

static void name(const Instance *source, const Names *of_source, Names *of_target) {
    SocketLayout layout;
    const bool is_open = layout_open(&layout, source, &of_target->literals);
    NamedParts *numbers = &of_target->elements;
    for (size_t i = 0; is_open && i < layout.sockets.count; i++) {
        const int64_t *socket = rows_get(&layout.sockets, i).items;
        const int64_t row = socket[SOCKET_ROW];
        const Phrase owner = row_name(&layout, of_source, row);
        parts_add(numbers, mark_number(&layout, row, socket[SOCKET_OFFSET]), "", "true mark of %s",
                  owner.text);
        parts_add(numbers, mark_number(&layout, row, FALSE_OFFSET),
                  row < layout.pad_row ? "A clause has fewer of those than it has literals." : "",
                  "false mark of %s", owner.text);
        if (socket[SOCKET_LITERAL] != 0) {
            name_ring_socket(&layout, socket, of_source, of_target);
            continue;
        }
        parts_add(numbers, socket_number(&layout, socket), "It takes any mark that is left over.",
                  "spare socket of %s", owner.text);
        parts_add(numbers, bead_number(&layout, SPARE_WIDTH - TRUE_OFFSET), "", "small spare bead");
        parts_add(numbers, bead_number(&layout, SPARE_WIDTH), "", "large spare bead");
    }
    layout_close(&layout);
}

const ProblemReduction THREE_SAT_TO_THREE_PARTITION = {
    .from = &THREE_SAT,
    .to = &THREE_PARTITION,
    .summary = "at most eleven triples for each clause",
    .idea = "Each literal of a clause gets a large number, which we call its socket. Only two "
            "pairs of other numbers complete its triple: a true mark of that clause with one small "
            "bead, or a false mark with another. The sockets of one variable compete for the same "
            "beads, which makes their values agree. A clause has one false mark too few for its "
            "literals, so one must be true. A variable that occurs with only one sign gets no "
            "beads, and always has the value that helps.",
    .map = map,
    .name = name,
    .forward = forward,
    .back = back,
};
