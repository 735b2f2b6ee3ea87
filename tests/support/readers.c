#include "readers.h"

#include "format/decode.h"
#include "games/registry.h"
#include "problems/witness_text.h"
#include "support.h"

#define promise(condition)                                                                         \
    ((condition) ? (void)0 : (fprintf(stderr, "broken promise: %s\n", #condition), abort()))

enum { MEMORY_BYTES = 20000000, SMALL_BOARD = 2000 };

// The first byte chooses among games or problems.
static size_t take_choice(Span *bytes, size_t choices) {
    const size_t choice = bytes->length > 0 ? (unsigned char)bytes->start[0] % choices : 0;
    *bytes = span_after(*bytes, bytes->length > 0);
    return choice;
}

static void check_refusal(hp_error *error) {
    promise(error->code == HP_BAD_INPUT || error->code == HP_OVER_BUDGET);
    promise(error->message[0] != '\0' && !strchr(error->message, '\x1b'));
}

static hp_puzzle *try_read(hp_cursor text, const char *game, const hp_setting *flag) {
    char name[HP_NAME_SIZE] = "";
    hp_error error = {0};
    const hp_read_options options = {flag, flag != NULL, MEMORY_BYTES, flag ? "odds" : NULL, game};
    hp_puzzle *puzzle = hp_puzzle_read_ex(text, &options, name, &error);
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

// What was read is written, and must then read as the same.
static void use_puzzle(hp_puzzle *puzzle) {
    if (puzzle && grid_area(&puzzle->puzzle.spec.grid) <= SMALL_BOARD) {
        char *text = hp_puzzle_write(puzzle, NULL);
        hp_puzzle *again = hp_puzzle_read(text, strlen(text), NULL);
        promise(again);
        char *same = hp_puzzle_write(again, NULL);
        promise(strcmp(text, same) == 0);
        try_moves(puzzle, span_of(""));
        hp_free(hp_show(puzzle, NULL, &(hp_show_options){.colour = true}, NULL, NULL));
        hp_free(same);
        hp_puzzle_free(again);
        hp_free(text);
    }
    hp_puzzle_free(puzzle);
}

static void feed_puzzles(Span bytes) {
    const char *game = game_at(take_choice(&bytes, 5))->name;
    hp_cursor file;
    if (hp_cursor_open(&file, bytes.start, bytes.length, NULL))
        for (hp_cursor text; hp_cursor_next_puzzle(&file, &text);)
            use_puzzle(try_read(text, game, NULL));
}

static void feed_moves(Span bytes) {
    static const char *const PUZZLES[] = {
        "game: samegame\nboard:\n122\n112\n", "game: dots\nsquares: loops\nboard:\n111\n112\n",
        "game: match3\nrefill: random A B C\nboard:\nBBA\nAAB\n",
        "game: hidato\nboard:\n1.#\n...\n",
        "game: tetris\nqueue: ITO\ndrop: soft\nhold: yes\nlines: 4\nboard:\n######....\n"};
    hp_puzzle *puzzle = read_puzzle(PUZZLES[take_choice(&bytes, COUNT_OF(PUZZLES))]);
    try_moves(puzzle, bytes);
    hp_puzzle_free(puzzle);
}

static const Problem *take_problem(Span *bytes) {
    size_t count = 1;
    while (problem_at(count))
        count++;
    return problem_at(take_choice(bytes, count));
}

static bool read_instance(const Problem *problem, Span text, Instance *instance) {
    InstanceParser parser = {0};
    hp_error error = {0};
    const bool read = (!problem->accept_bytes || problem->accept_bytes(text, &error)) &&
                      lines_open(&parser.lines, text, &error) &&
                      problem_read(problem, &parser, NO_K, instance, &error);
    if (!read)
        check_refusal(&error);
    return read;
}

static void feed_problems(Span bytes) {
    const Problem *problem = take_problem(&bytes);
    Memory memory = {.limit = MEMORY_BYTES};
    Instance instances[] = {instance_new(&memory), instance_new(NULL)};
    Text texts[2] = {0};
    if (read_instance(problem, bytes, &instances[0])) {
        problem->write(&instances[0], &texts[0]);
        promise(read_instance(problem, text_span(&texts[0]), &instances[1]));
        problem->write(&instances[1], &texts[1]);
        promise(span_equal(text_span(&texts[0]), text_span(&texts[1])));
    }
    for (int i = 0; i < 2; i++) {
        instance_free(&instances[i]);
        text_free(&texts[i]);
    }
}

static void feed_witnesses(Span bytes) {
    const Problem *problem = take_problem(&bytes);
    Instance instance = instance_new(NULL);
    Witness witness = {0};
    hp_error error = {0};
    Lines lines;
    bool is_there = false;
    char reason[HP_MESSAGE_SIZE];
    promise(read_instance(problem, span_of(problem->example), &instance));
    if (!lines_open(&lines, bytes, &error) ||
        !witness_read(problem, lines, &witness, &is_there, &error))
        check_refusal(&error);
    else if (is_there)
        promise(problem->check(&instance, &witness, reason) != UNDECIDED);
    rows_free(&witness);
    instance_free(&instance);
}

static Text joined(const char *prefix, Span bytes) {
    Text text = {0};
    text_add(&text, prefix);
    text_add_span(&text,
                  (Span){bytes.start, bytes.length > 0 ? strnlen(bytes.start, bytes.length) : 0});
    return text;
}

static void feed_fumens(Span bytes) {
    Text fumen = joined("v115@", bytes);
    hp_puzzle *puzzle = try_read((hp_cursor){fumen.bytes, fumen.length, 0}, "tetris", NULL);
    if (puzzle) {
        try_moves(puzzle, text_span(&fumen));
        hp_free(hp_answer_write(puzzle, NULL, "fumen", NULL));
    }
    use_puzzle(puzzle);
    text_free(&fumen);
}

static void feed_patterns(Span bytes) {
    static const char BOARD[] = "lines: 2\nboard:\n##....\n";
    Text pattern = joined("", bytes);
    hp_puzzle *puzzle = try_read((hp_cursor){BOARD, strlen(BOARD), 0}, "tetris",
                                 &(hp_setting){"queue", pattern.bytes});
    hp_error error = {0};
    const hp_budget budget = {.nodes = 200, .memory_bytes = MEMORY_BYTES, .threads = 1};
    hp_odds_result *odds = puzzle ? hp_odds(puzzle, &budget, NULL, 0, &error) : NULL;
    if (puzzle && !odds)
        check_refusal(&error);
    promise(!odds || odds->success <= odds->total);
    hp_odds_result_free(odds);
    use_puzzle(puzzle);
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
