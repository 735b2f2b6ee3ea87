#include "readers.h"

#include "format/decode.h"
#include "games/registry.h"
#include "games/tetris/formats/fumen_codec.h"
#include "problems/witness_text.h"
#include "support.h"

// This aborts, since libFuzzer runs no cmocka test that could fail.
#define ensure(condition)                                                                          \
    ((condition) ? (void)0 : (fprintf(stderr, "not true: %s\n", #condition), abort()))

// A board of more than SMALL_BOARD cells is only read, so that each input stays quick.
enum { MEMORY_BYTES = 20000000, SMALL_BOARD = 2000 };

// Takes the first byte off the input, and returns the index of the game or problem that it chooses.
// A digit chooses its own value, so the inputs that are kept mean the same after a game is added.
static size_t take_choice(Span *bytes, size_t choices) {
    const size_t choice = bytes->length > 0 ? (unsigned char)(bytes->start[0] - '0') % choices : 0;
    *bytes = span_after(*bytes, bytes->length > 0);
    return choice;
}

static const Game *take_game(Span *bytes) {
    size_t count = 1;
    while (game_at(count))
        count++;
    return game_at(take_choice(bytes, count));
}

// A refusal must blame the input or the budget, with a message that is safe to print.
static void check_refusal(const hp_error *error) {
    ensure(error->code == HP_BAD_INPUT || error->code == HP_OVER_BUDGET);
    ensure(error->message[0] != '\0' && !strchr(error->message, '\x1b'));
}

// Returns NULL if the text is refused. With a `setting`, the puzzle is read as `odds` reads it.
static hp_puzzle *try_read(hp_cursor text, const char *game, const hp_setting *setting) {
    char name[HP_NAME_SIZE] = "";
    hp_error error = {0};
    const hp_read_options options = {.settings = setting,
                                     .setting_count = setting != NULL,
                                     .memory_bytes = MEMORY_BYTES,
                                     .command = setting ? "odds" : NULL,
                                     .default_game = game};
    hp_puzzle *puzzle = hp_cursor_read_puzzle(text, &options, name, &error);
    if (!puzzle)
        check_refusal(&error);
    return puzzle;
}

static void try_moves(const hp_puzzle *puzzle, Span bytes) {
    hp_error error = {0};
    hp_verdict verdict;
    hp_moves *moves = hp_moves_read(puzzle, bytes.start, bytes.length, &error);
    if (!moves || !hp_verify(puzzle, moves, &verdict, &error))
        check_refusal(&error);
    hp_moves_free(moves);
}

// Writes the puzzle, which may be NULL, and checks that the text reads back as the same puzzle.
static void check_and_free_puzzle(hp_puzzle *puzzle) {
    if (puzzle && grid_area(&puzzle->puzzle.spec.grid) <= SMALL_BOARD) {
        char *text = hp_puzzle_write(puzzle, NULL);
        hp_puzzle *again = hp_puzzle_read(text, strlen(text), NULL);
        ensure(again);
        char *same = hp_puzzle_write(again, NULL);
        ensure(strcmp(text, same) == 0);
        try_moves(puzzle, span_of(""));
        hp_free(hp_show(puzzle, NULL, &(hp_setting){"colour", "yes"}, 1, NULL, NULL));
        hp_free(same);
        hp_puzzle_free(again);
        hp_free(text);
    }
    hp_puzzle_free(puzzle);
}

static void feed_puzzles(Span bytes) {
    const char *game = take_game(&bytes)->name;
    hp_cursor file;
    if (hp_cursor_open(&file, bytes.start, bytes.length, NULL))
        for (hp_cursor text;
             hp_cursor_next_puzzle(&file, &(hp_read_options){.default_game = game}, &text);)
            check_and_free_puzzle(try_read(text, game, NULL));
}

// Returns a puzzle to play moves on. It is the game's default board, unless the table has a tiny
// one on which more moves are legal and more rules are in force.
static hp_puzzle *puzzle_for_moves(const Game *game) {
    static const struct {
        const char *game, *text;
    } PUZZLES[] = {
        {"samegame", "board:\n122\n112\n"},
        {"dots", "squares: loops\nboard:\n111\n112\n"},
        {"match3", "refill: random A B C\nboard:\nBBA\nAAB\n"},
        {"hidato", "board:\n1.#\n...\n"},
        {"tetris", "queue: ITO\ndrop: soft\nhold: yes\nlines: 4\nboard:\n######....\n"},
    };
    for (size_t i = 0; i < COUNT_OF(PUZZLES); i++)
        if (strcmp(PUZZLES[i].game, game->name) == 0)
            return read_puzzlef("game: %s\n%s", game->name, PUZZLES[i].text);
    return generate_puzzle(game->name, "", 0, 0);
}

static void feed_moves(Span bytes) {
    hp_puzzle *puzzle = puzzle_for_moves(take_game(&bytes));
    try_moves(puzzle, bytes);
    hp_puzzle_free(puzzle);
}

static const Problem *take_problem(Span *bytes) {
    size_t count = 1;
    while (problem_at(count))
        count++;
    return problem_at(take_choice(bytes, count));
}

static bool read_instance(const Problem *problem, Span text, const char *format,
                          Instance *instance) {
    InstanceParser parser = {.format = format};
    hp_error error = {0};
    const bool read = (!problem->accept_bytes || problem->accept_bytes(text, &error)) &&
                      lines_open(&parser.lines, text, &error) &&
                      problem_read(problem, &parser, problem->takes_k ? 2 : NO_K, instance, &error);
    if (!read)
        check_refusal(&error);
    return read;
}

// An instance that is read must be written as a text that reads back with no format chosen.
static void try_instance(const Problem *problem, Span bytes, const char *format) {
    Memory memory = {.limit = MEMORY_BYTES};
    Instance instances[] = {instance_new(&memory), instance_new(NULL)};
    Text texts[2] = {0};
    if (read_instance(problem, bytes, format, &instances[0])) {
        problem->write(&instances[0], &texts[0]);
        ensure(read_instance(problem, text_span(&texts[0]), NULL, &instances[1]));
        problem->write(&instances[1], &texts[1]);
        ensure(span_equal(text_span(&texts[0]), text_span(&texts[1])));
    }
    for (int i = 0; i < 2; i++) {
        instance_free(&instances[i]);
        text_free(&texts[i]);
    }
}

static void feed_problems(Span bytes) {
    const Problem *problem = take_problem(&bytes);
    try_instance(problem, bytes, NULL);
    for (Span formats = span_of(problem->formats ? problem->formats : ""); formats.length > 0;) {
        char format[32];
        Text name = text_in_buffer(format, sizeof format);
        text_add_span(&name, span_trim(span_take_until(&formats, ',')));
        try_instance(problem, bytes, format);
    }
}

static void try_labelled_witness(const Problem *problem, Span bytes) {
    Instance graph = instance_new(NULL);
    Witness witness = {0};
    hp_error error = {0};
    Lines lines;
    bool is_there = false;
    char reason[HP_MESSAGE_SIZE];
    ensure(read_instance(problem, span_of("c,0\n0,La Paz\nLa Paz,c\n"), "edges", &graph));
    if (!lines_open(&lines, bytes, &error) ||
        !witness_read_labels(&graph.labels, lines, &witness, &is_there, reason, &error))
        check_refusal(&error);
    else if (is_there)
        ensure(problem->check(&graph, &witness, reason) != UNDECIDED);
    rows_free(&witness);
    instance_free(&graph);
}

static void feed_witnesses(Span bytes) {
    const Problem *problem = take_problem(&bytes);
    if (problem->takes_k)
        try_labelled_witness(problem, bytes);
    Instance instance = instance_new(NULL);
    Witness witness = {0};
    hp_error error = {0};
    Lines lines;
    bool is_there = false;
    char reason[HP_MESSAGE_SIZE];
    ensure(read_instance(problem, span_of(problem->examples[0]), NULL, &instance));
    if (!lines_open(&lines, bytes, &error) ||
        !witness_read_for(problem, &instance, lines, &witness, &is_there, reason, &error))
        check_refusal(&error);
    else if (is_there)
        ensure(problem->check(&instance, &witness, reason) != UNDECIDED);
    rows_free(&witness);
    instance_free(&instance);
}

// Returns the prefix and then the bytes, up to the first zero byte. The caller frees the text.
static Text prefixed_text(const char *prefix, Span bytes) {
    Text text = {0};
    text_add(&text, prefix);
    text_add_span(&text,
                  (Span){bytes.start, bytes.length > 0 ? strnlen(bytes.start, bytes.length) : 0});
    return text;
}

static void feed_fumens(Span bytes) {
    Text fumen = prefixed_text("v115@", bytes);
    hp_puzzle *puzzle = try_read((hp_cursor){fumen.bytes, fumen.length, 0}, "tetris", NULL);
    if (puzzle) {
        try_moves(puzzle, text_span(&fumen));
        hp_free(hp_answer_write(puzzle, NULL, "fumen", NULL));
    }
    check_and_free_puzzle(puzzle);
    text_free(&fumen);
}

// A fuzzer can hardly find the coded form of an option, so this codes the text as a comment.
static void feed_comment(Span comment) {
    Text fumen = {0};
    if (fumen_write_page(NULL, &(FumenField){0}, comment, &fumen, NULL))
        check_and_free_puzzle(try_read((hp_cursor){fumen.bytes, fumen.length, 0}, "tetris", NULL));
    text_free(&fumen);
}

static void feed_patterns(Span bytes) {
    feed_comment(bytes);
    static const char BOARD[] = "lines: 2\nboard:\n##....\n";
    Text pattern = prefixed_text("", bytes);
    hp_puzzle *puzzle = try_read((hp_cursor){BOARD, strlen(BOARD), 0}, "tetris",
                                 &(hp_setting){"queue", pattern.bytes});
    hp_error error = {0};
    const hp_budget budget = {.nodes = 200, .memory_bytes = MEMORY_BYTES, .threads = 1};
    hp_odds_result *odds = puzzle ? hp_odds(puzzle, &budget, NULL, 0, &error) : NULL;
    if (puzzle && !odds)
        check_refusal(&error);
    ensure(!odds || odds->success <= odds->total);
    hp_odds_result_free(odds);
    check_and_free_puzzle(puzzle);
    text_free(&pattern);
}

const Reader READERS[] = {
    {"puzzles", feed_puzzles},
    {"moves", feed_moves},
    {"problems", feed_problems},
    {"witnesses", feed_witnesses},
    {"fumen", feed_fumens},
    {"patterns", feed_patterns},
    {0},
};
