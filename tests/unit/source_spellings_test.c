// Tests the readers of source problems on files as people and other programs write them.
#include "problems/problem.h"
#include "problems/witness_text.h"
#include "support/support.h"

static bool try_reading(const Problem *problem, const char *format, const char *text,
                        Instance *instance, hp_error *error) {
    *instance = instance_new(NULL);
    InstanceParser parser = {.lines.rest = span_of(text), .format = format};
    return problem_read(problem, &parser, problem->takes_k ? 2 : NO_K, instance, error);
}

// ---- Examples

// Each table ends in a zeroed entry. `expected` is the instance in short, or after a ! a part of
// the refusal.
typedef struct {
    const char *text, *expected, *format;
} Example;

// Writes a graph as "a b c: a-b b-c", and anything else as its file with a / after each line.
static void write_short(const Problem *problem, const Instance *instance, Text *text) {
    if (!problem->takes_k) {
        problem->write(instance, text);
        for (char *end; (end = strchr(text->bytes, '\n'));)
            *end = '/';
        return;
    }
    const NameSet *labels = &instance->labels;
    for (int64_t vertex = 1; vertex <= instance->element_count; vertex++)
        text_printf(text, "%s%s", vertex > 1 ? " " : "", label_shown(labels, vertex).text);
    text_add(text, ":");
    for (size_t i = 0; i < instance->rows.number_count; i++)
        text_printf(text, "%c%s", " -"[i % 2], label_shown(labels, instance->rows.numbers[i]).text);
}

static void assert_examples(const Problem *problem, const Example *example) {
    for (; example->text; example++) {
        Instance instance;
        hp_error error = {0};
        Text found = {0};
        if (try_reading(problem, example->format, example->text, &instance, &error))
            write_short(problem, &instance, &found);
        else
            text_printf(&found, "!%s", error.message);
        const bool is_refusal = example->expected[0] == '!' && error.code == HP_BAD_INPUT;
        if (is_refusal ? !strstr(found.bytes, example->expected + 1)
                       : strcmp(found.bytes, example->expected) != 0)
            fail_test("%s\ngives %s\nand not %s", example->text, found.bytes, example->expected);
        text_free(&found);
        instance_free(&instance);
    }
}

static const Example EDGE_LISTS[] = {
    {"6 3\n3 4\n4 6\n1 2\n",
     "!'format' edges) or edges under the numbers of vertices and edges (the option 'format' "
     "counts)",
     0},
    {"6 3\n3 4\n4 6\n1 2\n", "1 2 3 4 5 6: 3-4 4-6 1-2", "counts"},
    {"6 3\n3 4\n4 6\n1 2\n", "1 2 3 4 6: 3-6 3-4 4-6 1-2", "edges"},
    {"3 3\n0 1\n1 2\n0 2\n", "1 2 3: 1-2 2-3 1-3", 0},
    {"0 70\n70 700\n", "1 71 701: 1-71 71-701", 0},
    {"4 2\n1 2 7\n2 3 9\n", "1 2 3 4: 1-2 2-3", 0},
    {"4\n1\n1 2\n", "1 2 3 4: 1-2", 0},
    {"4\n1 2\n2 3\n", "1 2 3 4: 1-2 2-3", 0},
    {"2\n1 2\n2 3\n", "1 2 3: 1-2 2-3", 0},
    {"4\n1 2\n2 3\n1 3\n3 1\n", "!'format' edge-count", 0},
    {"4 3\n1 2\n", "!declares 3 edges", "counts"},
    {"7 70\n70 700\n", "7 70 700: 7-70 70-700", 0},
    {"weight,target,source\n5,a,b\n6,b,c\n", "b a c: b-a b-c", 0},
    {",source,target\n0,5,6\n1,6,7\n", "5 6 7: 5-6 6-7", 0},
    {"Roads\n\nnode1;node2\nOslo;Bergen\n", "Oslo Bergen: Oslo-Bergen", 0},
    {"who,whom\nAnn,Bob\nBob,Cy\n", "!'format' header", 0},
    {"who,whom\nAnn,Bob\nBob,Cy\n", "Ann Bob Cy: Ann-Bob Bob-Cy", "header"},
    {"c p\np e\ne c\n", "c p e: c-p p-e c-e", 0},
    {"c k 3\nx c\nc y\n", "x c y: x-c c-y", 0},
    {"c k 3\nx c 1\n", "!could be the size k", 0},
    {"c roads\n1 2\n", "1 2: 1-2", 0},
    {"La Paz,São Paulo\n\"a,\"\"b\",La Paz\n",
     "La Paz São Paulo a,\"b: La Paz-São Paulo La Paz-a,\"b", 0},
    {"[[\"Z\\u00fcrich\", \"\\ud83d\\ude00\"]]", "Zürich \U0001F600: Zürich-\U0001F600", 0},
    {"a b\nb c\nd\n", "a b c d: a-b b-c", 0},
    {"graph G {\n node [shape=box]; a -- b -- c [w=1]\n d\n}", "a b c d: a-b b-c", 0},
    {"a,,5\nb,c,3\n", "!an end of this edge is missing", 0},
    {"from,to,cost\n1,2,7\n,3,5\n", "!an end of this edge may be missing", 0},
    {"from\tto\tcost\n1\t2\t7\n3\t\t5\n", "!an end of this edge may be missing", 0},
    {"|from|to|cost|\n|1|2|7|\n| |3|5|\n", "!an end of this edge may be missing", 0},
    {"from,to,cost\n1,2,\n2,3,\n", "1 2 3: 1-2 2-3", 0},
    {"from\tto\tnote\tcost\n1\t2\t\t7\n2\t\t3\tnew\t5\n", "1 2 3: 1-2 2-3", 0},
    {"from,to\na,b\n#REF!,c\n", "!a missing value", 0},
    {"from,to\n", "!no edge follows", 0},
    {"```csv\nfrom,to\na,b\n```\n", "a b: a-b", 0},
    {"1 2\n2 3\n3 1\nTotal 3\n", "!between names and numbers", 0},
    {"1. 3 4\n2. 4 5\n", "!is followed by a list", 0},
    {"[[1, 2], [2, 3]", "!no partner", 0},
    {"[((0, 0), (0, 1)), ((0, 1), (1, 1))]", "!nested too deeply", 0},
    {"[[0, 1, 1], [1, 0, 2]]", "!the starts and the ends", 0},
    {"   from  to\n0  4  5\n1  5  6\n", "4 5 6: 4-5 5-6", 0},
    {"V1 V2\n1 4 5\n2 5 6\n", "!'format' numbered", 0},
    {"V1 V2\n1 4 5\n2 5 6\n", "4 5 6: 4-5 5-6", "numbered"},
    {"1,a,b\n2,b,c\n", "a b c: a-b b-c", 0},
    {"0,1\n7,8\n8,9\n", "!'format' header", 0},
    {"time,i,j\n30,4,5\n60,5,6\n", "4 5 6: 4-5 5-6", 0},
    {"| from | to |\n|:--|--:|\n| a | b |\n", "a b: a-b", 0},
    {"from,to\na,b\nfrom,to\nb,c\n", "!repeats the heading", 0},
    {"n=4 m=1\n1 2\n", "1 2 3 4: 1-2", 0},
    {"4 vertices, 1 edges\n1 2\n", "1 2 3 4: 1-2", 0},
    {"nodes: 4\n0 1 0\n1 0 0\n0 0 0\n", "!declares 4 vertices", "matrix"},
    {"V = {a, b, c}\nE = {{a, b}}\n", "a b c: a-b", 0},
    {"6 3 2\n1 2 7\n2 3 7\n3 4 1\n", "!'format' counts", 0},
    {"6 3\n1 2\n2 3\n3 4\n1 4\n", "!looks like the numbers of vertices and edges", 0},
    {"1 Ann\n2 Bob\n3 Cy\n#\n1 2\n2 3\n", "!between names and numbers", 0},
    {"s 1\n1 2\n2 t\n", "s 1 2 t: s-1 1-2 2-t", 0},
    {"a,b\nc,NA\nd,NA\n", "!a missing value", 0},
    {"a,b\nc,NA\n", "a b c NA: a-b c-NA", "edges"},
    {"1 2\n2 3\n0 0\n", "!the end of the list", 0},
    {"node,friends\n1,\"2,3\"\n2,\"1,3\"\n", "!one vertex or several", 0},
    {"\"1,000\",1\n", "1,000 1: 1,000-1", "edges"},
    {"1,200 1,300\n1,300 1,400\n", "!the two ends of one", 0},
    {"AB\nBC\n", "!no graph in graph6", 0},
    {"1 2\n", "!did you mean 'counts'", "count"},
    {"c k colours\np edge 3 2\ne 1 2 9\ne 2 3 0.5\n", "1 2 3: 1-2 2-3", 0},
    {0},
};

static const Example ADJACENCIES[] = {
    {"% ring\n4 2 011\n5 2 7\n1 1 7 3 2\n% next\n1 2 2\n9\n", "1 2 3 4: 1-2 2-3", 0},
    {"4 1\n\n3\n2\n\n", "1 2 3 4: 2-3", 0},
    {"3 1 110 2\n1 5 6 2\n1 5 6 1\n1 5 6\n", "1 2 3: 1-2", 0},
    {"4 4\n2 4\n1 3\n2 4\n1 3\n", "!'format' metis", 0},
    {"3 3\n2\n1 3\n2\n", "!declares 3 edges, and the file has 2", "metis"},
    {"1 2 3\n2 1 3\n3 1 2\n", "!'format' adjacency", 0},
    {"1 2 3 4\n2 3\n", "!is not clear", 0},
    {"1 2 3 4\n2 3\n", "1 2 3 4: 1-2 1-3 1-4 2-3", "adjacency"},
    {"[[1,3],[0,2],[1,3],[0,2]]", "!'format' neighbours", 0},
    {"[[1,2],[0],[0],[]]", "1 2 3 4: 1-2 1-3", 0},
    {"0 5 2\n5 0 0\n2 0 0\n", "!'format' matrix", 0},
    {",a,b,c\na,0,1,1\nb,1,0,0\nc,1,0,0\n", "a b c: a-b a-c", 0},
    {",0,1,2\n0,0,1,1\n1,1,0,0\n2,1,0,0\n", "1 2 3: 1-2 1-3", 0},
    {"0 5 -1\n5 0 2\n-1 2 0\n", "!a missing value", 0},
    {"0 1 1\n1 0 0\n1 0 0\n0 1 1\n", "!those of a matrix", 0},
    {"%%MatrixMarket matrix array real skew-symmetric\n3 3\n-1.5\n0\n2\n", "1 2 3: 1-2 2-3", 0},
    {"%%MatrixMarket matrix array complex hermitian\n2 2\n1 0\n0 1\n1 0\n", "1 2: 1-2", 0},
    {"%%MatrixMarket matrix coordinate real general\n2 2 1\n2 1 0\n", "!'format' counts", 0},
    {"%%MatrixMarket matrix coordinate real general\n2 2 1\n2 1 0\n", "1 2: 1-2", "counts"},
    {"%%MatrixMarket matrix coordinate real general\n2 2 1\n2 1 0\n", "1 2:", "matrix-market"},
    {"%%MatrixMarket matrix coordinate pattern general\n2 3 0\n", "!square", 0},
    {"%%MatrixMarket matrix coordinate pattern general\n2 2 2\n1 2\n", "!ends before", 0},
    {0},
};

TEST(graphs_are_read_as_meant_or_refused) {
    assert_examples(&CLIQUE, EDGE_LISTS);
    assert_examples(&CLIQUE, ADJACENCIES);
}

static const Example NUMBERS[] = {
    {"2,100\n2,400\n2,700\n", "!'format' thousands) or several numbers (the option 'format' plain)",
     0},
    {"2,100\n2,400\n2,700\n", "2100 2400 2700/", "thousands"},
    {"2,100\n2,400\n2,700\n", "2 100 2 400 2 700/", "plain"},
    {"2.100 2.400 2.000", "!'format' thousands", 0},
    {"2.100 2.400 2.000", "2100 2400 2000/", "thousands"},
    {"2 100\n2 400\n2 700\n", "!'format' thousands", 0},
    {"2,000 2,400 700", "2000 2400 700/", 0},
    {"\"2,100\",\"2,400\",700", "2100 2400 700/", 0},
    {"210,240,270", "210 240 270/", 0},
    {"2,5\n4,5\n3,5\n", "!could be a fraction", 0},
    {"1 5\n2 6\n3 7\n", "!'format' numbered", 0},
    {"1 5\n2 6\n3 7\n", "5 6 7/", "numbered"},
    {",size\n0,5\n1,6\n2,7\n", "5 6 7/", 0},
    {"2 10\n1 2 7 3 3 4", "1 2 7 3 3 4/", 0},
    {"5\n1 2 3", "!found 4 numbers", 0},
    {"1_000 2'000 3e3", "1000 2000 3000/", 0},
    {"210\u00A0400\n220\u00A0500\n230\u00A0600\n", "!'format' thousands", 0},
    {"2\u202F100 2\u202F400 2\u202F700", "2100 2400 2700/", "thousands"},
    {"2,100.00\n2,400.00\n700.00\n", "2100 2400 700/", "thousands"},
    {"2,5;3;4;7;8", "!could be a fraction", 0},
    {"1. 5 6 7\n2. 5 6 7\n3. 4 6 8\n", "5 6 7 5 6 7 4 6 8/", 0},
    {"id,a,b,c\n1,5,6,7\n2,5,6,7\n3,4,6,8\n", "5 6 7 5 6 7 4 6 8/", 0},
    {"1 2 7\n2 3 5\n3 3 4\n", "1 2 7 2 3 5 3 3 4/", 0},
    {"[1] 5 6 7 5\n[5] 6 7 4 6\n[9] 8\n", "5 6 7 5 6 7 4 6 8/", 0},
    {"- 5\n- 6\n- 7\n", "5 6 7/", 0},
    {"size\nNaN\n5\n6\n7\n", "!found 'NaN'", 0},
    {"5\n#DIV/0!\n6\n7\n", "!found '#DIV/0!'", 0},
    {"5,old\n6,new\n7,new\n", "!found 'old'", 0},
    {"```\n5 6 7\n```\n", "5 6 7/", 0},
    {"1 2 3.5", "!found '3.5'", 0},
    {0},
};

static const Example ORDERINGS[] = {
    {"{\"targets\": [1, 3], \"numbers\": [1, 1, 2]}", "numbers: 1 1 2/targets: 1 3/", 0},
    {"numbers;1;2\ntargets;1;\n", "numbers: 1 2/targets: 1/", 0},
    {"numbers: 1 200\ntargets: 1 201\n", "numbers: 1 200/targets: 1 201/", 0},
    {"targets,numbers\n1,1\n3,2\n", "!in columns", 0},
    {0},
};

static const Example SETS[] = {
    {"{\"elements\": 6, \"sets\": [[1, 2, 3], [4, 5, 6]]}", "elements: 6/1 2 3/4 5 6/", 0},
    {"6 2\nS1 = {1, 2, 3}\nS2 = {4, 5, 6}\n", "elements: 6/1 2 3/4 5 6/", 0},
    {"1 2 3\n4 5 6\n", "!'elements: 6'", 0},
    {"elements: 6\na b c\nd e f\n", "!expected an element", 0},
    {"elements: 3\n", "!does not take the option 'format'", "plain"},
    {0},
};

static const Example FORMULAS[] = {
    {"[[1, -3], [2]]", "p cnf 3 2/1 -3 0/2 0/", 0},
    {"cnf = [[1, -3], [2]]", "p cnf 3 2/1 -3 0/2 0/", 0},
    {"[[1], []]", "!this list is empty", 0},
    {"% made by hand\np cnf 2 1\n+1;\u22122;0;\n", "p cnf 2 1/1 -2 0/", 0},
    {"p cnf 2 2\n1 2 0\n%\n0\n", "!after 1 of the 2", 0},
    {"p cnf 1 1\n1 0\n%\n0\np cnf 1 1\n-1 0\n", "!found 'p'", 0},
    {"p cnf 2 1\n1: 2 0\n", "!as a key", 0},
    {0},
};

TEST(numbers_sets_and_formulas_are_read_as_meant_or_refused) {
    assert_examples(&THREE_PARTITION, NUMBERS);
    assert_examples(&SUM_ORDERING, ORDERINGS);
    assert_examples(&EXACT_COVER, SETS);
    assert_examples(&SAT, FORMULAS);
}

// ---- Random graphs

enum { MOST_VERTICES = 7 };

typedef struct {
    int size;
    bool joined[MOST_VERTICES][MOST_VERTICES];
    const char *const *names;
} Graph;

static const char *const NAMES[][MOST_VERTICES] = {
    {"1", "2", "3", "4", "5", "6", "7"},
    {"0", "1", "2", "3", "4", "5", "6"},
    {"3", "10", "11", "40", "500", "501", "90000000000"},
    {"c", "p", "e", "k", "n", "s", "v"},
    {"carol", "Émile", "pat", "edge", "Jean-Luc", "O'Neil", "東京"},
};
enum { FROM_ONE, FROM_ZERO }; // The indexes of the names that just count the vertices.

// In `edge`, the ends stand for A and B, and a weight for W.
static const struct {
    const char *start, *edge, *between, *end;
} EDGE_SPELLINGS[] = {
    {"", "A B", "\n", "\n"},
    {"", "A\tB\nB\tA", "\r\n", ""},
    {"# Nodes and edges\n", "A B W", "\n", "\n"},
    {"from,to\n", "A,B,", "\n", "\n"},
    {"Source;Target;Weight\n", "\"A\";\"B\";W,5", "\n", "\n"},
    {"", "A B {'weight': W}", "\n", "\n"},
    {"", "A\u00A0B {}", "\n\n", "\n"},
    {"[", "[\"A\", \"B\"]", ", ", "]"},
    {"edges = [\n", "  (A, B)", ",\n", ",\n]"},
    {"", "A -- B", "; ", ""},
    {"graph {\n", "A -- B [weight=W];", "\n", "\n}"},
};

static void write_edges(const Graph *graph, Random *random, Text *text) {
    const size_t choice = random_below(random, COUNT_OF(EDGE_SPELLINGS));
    text_add(text, EDGE_SPELLINGS[choice].start);
    require(graph->size > 0);
    const int shift = random_between(random, 0, graph->size - 1);
    const char *between = "";
    for (int i = 0; i < graph->size * graph->size; i++) {
        const int a = (i / graph->size + shift) % graph->size;
        const int b = (i % graph->size + shift) % graph->size;
        if (i / graph->size > i % graph->size || !graph->joined[a][b])
            continue;
        text_add(text, between);
        between = EDGE_SPELLINGS[choice].between;
        for (const char *c = EDGE_SPELLINGS[choice].edge; *c; c++) {
            if (*c == 'A' || *c == 'B')
                text_add(text, graph->names[*c == 'A' ? a : b]);
            else if (*c == 'W')
                text_printf(text, "%d", random_between(random, 1, 9));
            else
                text_repeat(text, *c, 1);
        }
    }
    text_add(text, EDGE_SPELLINGS[choice].end);
}

typedef enum { LISTS, LISTS_WITH_COLONS, METIS, MATRIX, COUNTED, MARKET, FORM_COUNT } Form;

static void write_vertex(const Graph *graph, Form form, int a, Text *text) {
    if (form == LISTS || form == LISTS_WITH_COLONS)
        text_printf(text, "%s%s ", graph->names[a], form == LISTS ? "" : ":");
    for (int b = 0; b < graph->size; b++) {
        if (form == MATRIX)
            text_printf(text, "%d,", graph->joined[a][b]);
        else if (graph->joined[a][b] && form < MATRIX)
            text_printf(text, "%s ", graph->names[b]);
        else if (graph->joined[a][b] && b < a)
            text_printf(text, "%s %s\n", graph->names[a], graph->names[b]);
    }
    text_add(text, form <= MATRIX ? "\n" : "");
}

// Writes the graph in a random form, and returns the format that chooses it. Only the forms that
// are not plain lists of edges get vertices without an edge.
static const char *write_random_graph(Graph *graph, Random *random, Text *text) {
    static const char *const FORMATS[] = {"adjacency", "adjacency", "metis",
                                          "matrix",    "counts",    "matrix-market"};
    const Form form = random_below(random, 2) ? FORM_COUNT : (Form)random_below(random, FORM_COUNT);
    const bool takes_names = form < METIS || form == FORM_COUNT;
    *graph =
        (Graph){.size = random_between(random, 3, MOST_VERTICES),
                .names = NAMES[takes_names ? random_below(random, COUNT_OF(NAMES)) : FROM_ONE]};
    int edges = 0;
    for (int a = 1; a < graph->size; a++) {
        const int sure = form == FORM_COUNT || a == 2 ? random_between(random, 0, a - 1) : -1;
        for (int b = 0; b < a; b++)
            edges += graph->joined[a][b] = graph->joined[b][a] =
                b == sure || random_below(random, 3) == 0;
    }
    if (form == FORM_COUNT) {
        write_edges(graph, random, text);
        return "edges";
    }
    if (form == MARKET)
        text_printf(text, "%%%%MatrixMarket matrix coordinate pattern symmetric\n%d ", graph->size);
    if (form == METIS || form >= COUNTED)
        text_printf(text, "%d %d\n", graph->size, edges);
    for (int a = 0; a < graph->size; a++)
        write_vertex(graph, form, a, text);
    return FORMATS[form];
}

static bool is_same_graph(const Graph *graph, const Instance *instance) {
    int index_of[MOST_VERTICES + 1] = {0};
    if (instance->element_count != graph->size)
        return false;
    const char *const *names = graph->names == NAMES[FROM_ZERO] ? NAMES[FROM_ONE] : graph->names;
    for (int vertex = 1; vertex <= graph->size; vertex++)
        while (strcmp(names[index_of[vertex]], label_shown(&instance->labels, vertex).text) != 0)
            if (++index_of[vertex] == graph->size)
                return false;
    Graph found = {0};
    for (size_t i = 0; i < instance->rows.number_count; i++)
        found.joined[index_of[instance->rows.numbers[i]]][index_of[instance->rows.numbers[i ^ 1]]] =
            true;
    return memcmp(found.joined, graph->joined, sizeof found.joined) == 0;
}

// The instance must survive being written, as it is in a puzzle, and so must a witness of it.
static void assert_reads_back(const Graph *graph, const Instance *instance) {
    Text text = {0};
    Instance again;
    CLIQUE.write(instance, &text);
    require(try_reading(&CLIQUE, NULL, text.bytes, &again, NULL) && is_same_graph(graph, &again));
    for (int as_json = 0; as_json < 2 && instance->labels.count > 0; as_json++) {
        Witness all = {0};
        Witness read = {0};
        bool given = false;
        for (int vertex = 1; vertex <= graph->size; vertex++)
            rows_add(&all, vertex);
        text_free(&text);
        witness_write_labels(&instance->labels, &all, as_json, &text);
        require(witness_read_labels(&again.labels, (Lines){.rest = text_span(&text)}, &read, &given,
                                    NULL, NULL) &&
                given);
        assert_int_equal(read.number_count, all.number_count);
        assert_memory_equal(read.numbers, all.numbers, all.number_count * sizeof(int64_t));
        rows_free(&all);
        rows_free(&read);
    }
    text_free(&text);
    instance_free(&again);
}

TEST(a_random_graph_reads_back_or_the_refusal_names_its_format) {
    enum { TRIALS = 20000 };
    int refusals = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        Random random = random_stream(1, trial);
        Graph graph;
        Text text = {0};
        Instance instance;
        hp_error error = {0};
        const char *format = write_random_graph(&graph, &random, &text);
        if (!try_reading(&CLIQUE, NULL, text.bytes, &instance, &error)) {
            refusals++;
            instance_free(&instance);
            if (!strstr(error.message, format) ||
                !try_reading(&CLIQUE, format, text.bytes, &instance, &error))
                fail_test("%s\n%s", text.bytes, error.message);
        }
        if (!is_same_graph(&graph, &instance))
            fail_test("this is misread:\n%s", text.bytes);
        assert_reads_back(&graph, &instance);
        instance_free(&instance);
        text_free(&text);
    }
    assert_in_range(refusals, 1, TRIALS / 10);
}

// ---- Random numbers

// In `number`, the N stands for the number, and the T for it with commas between its thousands.
static const struct {
    const char *start, *number, *between, *end;
} NUMBER_SPELLINGS[] = {
    {"", "N", " ", "\n"},          {"[", "N", ", ", "]"},       {"", "N", ",", ","},
    {"size\n", "N.0", "\r\n", ""}, {"", "\"N\"", ";", ";"},     {"S = {", "N", ",\u00A0", "}"},
    {"", "T", "\n", "\n"},         {"numbers: ", "T", " ", ""}, {"", "\"T\"", ",", ""},
};

TEST(random_numbers_read_back_or_the_refusal_names_their_format) {
    enum { TRIALS = 5000 };
    int refusals = 0;
    for (uint64_t trial = 0; trial < TRIALS; trial++) {
        Random random = random_stream(2, trial);
        const size_t choice = random_below(&random, COUNT_OF(NUMBER_SPELLINGS));
        const int most = random_below(&random, 2) ? 999 : 20000;
        const size_t count = 3 * (size_t)random_between(&random, 1, 3);
        int64_t numbers[9];
        Text text = {0};
        for (size_t i = 0; i < count; i++) {
            const int number = random_between(&random, 1, most);
            numbers[i] = number;
            text_add(&text,
                     i > 0 ? NUMBER_SPELLINGS[choice].between : NUMBER_SPELLINGS[choice].start);
            for (const char *c = NUMBER_SPELLINGS[choice].number; *c; c++) {
                if (*c == 'T' && number >= 1000)
                    text_printf(&text, "%d,%03d", number / 1000, number % 1000);
                else if (*c == 'T' || *c == 'N')
                    text_printf(&text, "%d", number);
                else
                    text_repeat(&text, *c, 1);
            }
        }
        text_add(&text, NUMBER_SPELLINGS[choice].end);
        const char *format =
            strchr(NUMBER_SPELLINGS[choice].number, 'T') && most > 999 ? "thousands" : "plain";
        Instance instance;
        hp_error error = {0};
        if (!try_reading(&THREE_PARTITION, NULL, text.bytes, &instance, &error)) {
            refusals++;
            instance_free(&instance);
            if (!strstr(error.message, format) ||
                !try_reading(&THREE_PARTITION, format, text.bytes, &instance, &error))
                fail_test("%s\n%s", text.bytes, error.message);
        }
        if (instance.rows.number_count != count ||
            memcmp(instance.rows.numbers, numbers, count * sizeof *numbers) != 0)
            fail_test("this is misread:\n%s", text.bytes);
        instance_free(&instance);
        text_free(&text);
    }
    assert_in_range(refusals, 1, TRIALS / 5);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(graphs_are_read_as_meant_or_refused),
                     cmocka_unit_test(numbers_sets_and_formulas_are_read_as_meant_or_refused),
                     cmocka_unit_test(a_random_graph_reads_back_or_the_refusal_names_its_format),
                     cmocka_unit_test(random_numbers_read_back_or_the_refusal_names_their_format));
}
