#include "problems/graphs/formats/graph6.h"

#include <assert.h>
#include <inttypes.h>

static const char HEADER[] = ">>graph6<<";

enum {
    BITS_PER_CHARACTER = 6,
    FIRST_CHARACTER = '?', // This stands for 0.
    LAST_CHARACTER = '~',  // This stands for 63, and also starts the long form of a vertex count.
    LONG_COUNT_LENGTH = 4,
};

static bool has_only_graph6_characters(Span line) {
    for (size_t i = 0; i < line.length; i++)
        if (line.start[i] < FIRST_CHARACTER || line.start[i] > LAST_CHARACTER)
            return false;
    return true;
}

// Returns true if the text, without a header, could be a graph. A single character can only be a
// graph of 0 or 1 vertices, so a bare "c" is left to be a comment of the DIMACS format.
static bool could_be_graph(Span text) {
    return text.length > 0 && has_only_graph6_characters(text) &&
           (text.length > 1 || text.start[0] <= FIRST_CHARACTER + 1);
}

bool graph6_recognises(Span line) {
    assert(line.length > 0);
    return span_starts_with(line, HEADER) || could_be_graph(line);
}

static int bits_of(char character) {
    assert(character >= FIRST_CHARACTER && character <= LAST_CHARACTER);
    return character - FIRST_CHARACTER;
}

static int64_t take_vertex_count(Span *rest) {
    const bool is_long = rest->length >= LONG_COUNT_LENGTH && rest->start[0] == LAST_CHARACTER;
    const size_t end = is_long ? LONG_COUNT_LENGTH : 1;
    int64_t count = 0;
    for (size_t i = is_long ? 1 : 0; i < end; i++)
        count = count << BITS_PER_CHARACTER | bits_of(rest->start[i]);
    *rest = span_after(*rest, end);
    return count;
}

static bool is_bit_set(Span characters, size_t bit) {
    assert(bit / BITS_PER_CHARACTER < characters.length);
    const int bits = bits_of(characters.start[bit / BITS_PER_CHARACTER]);
    return bits >> (BITS_PER_CHARACTER - 1 - bit % BITS_PER_CHARACTER) & 1;
}

static int64_t characters_for_edges(int64_t vertices) {
    return (vertices * (vertices - 1) / 2 + BITS_PER_CHARACTER - 1) / BITS_PER_CHARACTER;
}

static Span without_header(Span line) {
    return span_starts_with(line, HEADER) ? span_after(line, sizeof HEADER - 1) : line;
}

bool graph6_is_whole(Span line) {
    Span rest = without_header(line);
    if (!could_be_graph(rest))
        return false;
    const int64_t vertices = take_vertex_count(&rest);
    return (uint64_t)characters_for_edges(vertices) == rest.length;
}

bool graph6_read(Span line, size_t line_number, Instance *graph, hp_error *error) {
    Span rest = without_header(line);
    if (!could_be_graph(rest))
        return fail_input(error, line_number, "found %s; expected a graph in graph6",
                          quote(line).text);
    const int64_t vertices = take_vertex_count(&rest);
    graph->element_count = vertices;
    const int64_t needed = characters_for_edges(vertices);
    if ((uint64_t)needed != rest.length)
        return fail_input(error, line_number,
                          "found %s; as graph6 it has %" PRId64 " vertices, and needs %" PRId64
                          " characters for their edges, not %zu",
                          quote(line).text, vertices, needed, rest.length);

    // The last character is filled up with zeros. Edges such as "AB" have the right length by
    // chance.
    for (int64_t bit = vertices * (vertices - 1) / 2; bit < needed * BITS_PER_CHARACTER; bit++)
        if (is_bit_set(rest, (size_t)bit))
            return fail_input(error, line_number,
                              "found %s, which is no graph in graph6; expected a blank between the "
                              "ends of an edge",
                              quote(line).text);

    // A short line can stand for very many edges. The loop stops soon after the limit is passed,
    // and problem_read then refuses the graph.
    size_t bit = 0;
    for (int64_t high = 2; high <= vertices && graph->rows.number_count <= MAX_NUMBERS; high++)
        for (int64_t low = 1; low < high; low++, bit++)
            if (is_bit_set(rest, bit))
                rows_add_row(&graph->rows, ROW(low, high));
    return true;
}
