// The contracts of the game table, for every game in the registry and for the template.
//
// No game is named here. The boards come from each game's generator, at small sizes, with each
// value that its table of keys lists. So a new game gets these tests from its registry line.
#include "base/random.h"
#include "games/registry.h"
#include "solve/explain.h"
#include "support/support.h"

enum {
    BOARDS_PER_VARIANT = IS_SANITIZED ? 2 : 4,
    MAX_POSITIONS = 30000, // Brute force passes over a board whose tree is larger.
    SEARCH_NODES = 3000000,
    MAX_RANDOM_MOVES = 30,
};

static const hp_budget BUDGET = {.nodes = SEARCH_NODES, .threads = 1};

// ---- The boards

// Turns an entry of a key's list of values, such as "score N", into a value such as "score 3".
static void fill_in_placeholders(Span entry, Text *value) {
    entry = span_take_until(&entry, '[');
    for (Span word; (word = span_take_word(&entry)).length > 0;) {
        text_add(value, value->length > 0 ? " " : "");
        if (word.start[0] < 'A' || word.start[0] > 'Z')
            text_add_span(value, word);
        else
            text_add(value, span_is(word, "N") ? "3" : span_is(word, "X,Y") ? "1,1" : "1");
    }
}

// Takes an entry off the front of a list. A comma with no blank after it is a part of the entry.
static Span take_entry(const char **list) {
    const char *end = strstr(*list, ", ");
    const Span entry = {*list, end ? (size_t)(end - *list) : strlen(*list)};
    *list += entry.length + (end ? 2 : 0);
    return entry;
}

// Returns false if the check could not use the board.
typedef bool PuzzleCheck(const hp_puzzle *puzzle, Random *random);

// `key` may be zeroed. Returns how many boards were checked. The generator may refuse any of them.
static size_t check_variant(const Game *game, hp_setting key, PuzzleCheck *check) {
    static const char *const SIZES[] = {"3x3", "4x2", "4x3", "4x4", "5x4", "7x1", "2x2"};
    size_t checked = 0;
    for (uint64_t i = 0; i < BOARDS_PER_VARIANT * COUNT_OF(SIZES); i++) {
        hp_setting settings[3] = {{"size", SIZES[i % COUNT_OF(SIZES)]}};
        size_t count = 1;
        // Without a limit, a game with a refill would never end.
        if (game->rules->refill_stream)
            settings[count++] = (hp_setting){"moves", "3"};
        if (key.key)
            settings[count++] = key;
        const GenerateRequest request = {.game = game->name,
                                         .settings = settings,
                                         .setting_count = count,
                                         .colours = min_i32(game->generator.defaults.colours, 3),
                                         .index = i};
        hp_error error = {0};
        hp_puzzle *puzzle = try_to_generate(&request, &error);
        if (!puzzle && error.code != HP_BAD_INPUT)
            fail_test("%s, %s, %s: %s", game->name, settings[0].value, settings[count - 1].value,
                      error.message);
        Random random = random_stream(1, i);
        checked += puzzle && check(puzzle, &random);
        hp_puzzle_free(puzzle);
    }
    return checked;
}

static void check_every_game(PuzzleCheck *check) {
    for (size_t g = 0; game_at(g); g++) {
        const Game *game = game_at(g);
        size_t checked = check_variant(game, (hp_setting){0}, check);
        for (size_t k = 0; k < game->key_count; k++) {
            for (const char *values = game->keys[k].values; values[0];) {
                char value[200];
                Text text = text_in_buffer(value, sizeof value);
                fill_in_placeholders(take_entry(&values), &text);
                checked += check_variant(game, (hp_setting){game->keys[k].name, value}, check);
            }
        }
        if (checked < BOARDS_PER_VARIANT)
            fail_test("only %zu small boards of %s could be checked", checked, game->name);
    }
}

#define require_of(puzzle, condition)                                                              \
    ((condition) ? (void)0                                                                         \
                 : fail_test("not true: %s\n%s", #condition, hp_puzzle_write(puzzle, NULL)))

// ---- Playing on the referee

typedef struct {
    MoveVisitor visitor;
    MoveList moves;
} MoveCollector;

static bool collect_move(MoveVisitor *visitor, Move move) {
    return moves_add(&((MoveCollector *)visitor)->moves, move);
}

static MoveList legal_moves(const Referee *referee) {
    MoveCollector collector = {.visitor = {collect_move}};
    require(referee_visit_moves(referee, &collector.visitor));
    return collector.moves;
}

// Plays a random legal move and adds it to `line`. Returns false if there is none.
static bool play_random_move(Referee *referee, Random *random, MoveList *line, EventSink *sink) {
    MoveList moves = legal_moves(referee);
    const bool has_move = moves.count > 0;
    if (has_move) {
        const Move move = moves_get(&moves, random_below(random, (uint32_t)moves.count));
        require(referee_apply(referee, move, sink, NULL) && moves_add(line, move));
    }
    moves_free(&moves);
    return has_move;
}

static Referee open_referee(const Setup *setup) {
    Referee referee;
    require(referee_open(&referee, setup, NULL));
    return referee;
}

// The result must be the one that follows from the best value. `reached` is the value of its line.
static void require_exact(const hp_puzzle *puzzle, hp_status status, Value reached, Value best) {
    const Thresholds thresholds = puzzle->puzzle.setup->thresholds;
    require_of(puzzle, (status == HP_UNSOLVABLE) == (best < thresholds.win_at));
    require_of(puzzle, status != HP_UNKNOWN && status != HP_BEST_FOUND);
    require_of(puzzle, status == HP_UNSOLVABLE || reached >= min_i64(best, thresholds.stop_at));
}

// ---- The table

TEST(every_table_has_its_required_entries) {
    size_t games = 0;
    for (const Game *game; (game = game_at(games)); games++) {
        const Rules *rules = game->rules;
        require(game->name && game->summary && game->move_example && rules && game->view);
        require(game_named(span_of(game->name), 0, NULL) == game);
        require(rules->read && rules->read_move && rules->write_move && rules->start &&
                rules->visit_moves && rules->apply && rules->tile_at);
        require(game->view->how_to_play && game->view->editor_tiles);
        require(!game->view->buttons[0] == !game->view->press);
        require(game->generator.generate && game->generator.defaults.size.width > 0);
        for (size_t k = 0; k < game->key_count; k++)
            require(game->keys[k].name && game->keys[k].values && game->keys[k].meaning);
    }
    assert_string_equal(game_at(games - 1)->name, "template");
}

TEST(a_game_has_a_score_only_if_one_of_its_goals_counts_it) {
    static const hp_key_info GOALS[] = {GOAL_KEY("clear, fewest-moves"),
                                        GOAL_KEY("clear, score N")};
    hp_puzzle *puzzle = read_puzzle("game: template\nboard:\n3 1 4\n");
    Game game = *puzzle->puzzle.setup->game;
    game.key_count = 1;
    for (size_t i = 0; i < COUNT_OF(GOALS); i++) {
        game.keys = &GOALS[i];
        Setup *setup = setup_read(&game, &puzzle->puzzle.spec, NULL);
        require(setup);
        assert_int_equal(setup->has_score, i == 1);
        setup_free(setup);
    }
    hp_puzzle_free(puzzle);
}

static void require_drawn(const hp_puzzle *puzzle, const hp_moves *moves, bool as_replay) {
    hp_verdict verdict;
    hp_document *document = hp_document_new(as_replay ? "html" : "svg", NULL, 0, NULL);
    require_of(puzzle, document && hp_document_add(document, puzzle, moves, &verdict, NULL));
    char *markup = hp_document_write(document, NULL, NULL);
    assert_contains(markup, as_replay ? "<html" : "<svg");
    assert_contains(markup, hp_puzzle_name(puzzle));
    hp_free(markup);
    hp_document_free(document);
}

TEST(a_default_puzzle_is_solved_and_drawn) {
    for (size_t g = 0; game_at(g); g++) {
        hp_puzzle *puzzle = hp_generate(game_at(g)->name, NULL, 0, NULL);
        hp_result result;
        require(puzzle);
        require(hp_solve(puzzle, &(hp_budget){.nodes = 20000, .threads = 1}, &result, NULL));
        hp_verdict verdict;
        char *text =
            hp_show(puzzle, result.moves, &(hp_setting){"steps", "yes"}, 1, &verdict, NULL);
        assert_contains(text, game_at(g)->name);
        require_of(puzzle, !result.moves || verdict.goal_met);
        require_drawn(puzzle, result.moves, false);
        require_drawn(puzzle, result.moves, true);
        assert_non_null(hp_preset_at(game_at(g)->name, 0));
        hp_free(text);
        hp_moves_free(result.moves);
        hp_puzzle_free(puzzle);
    }
}

// ---- Text

static bool check_round_trip(const hp_puzzle *puzzle, Random *random) {
    char *text = hp_puzzle_write(puzzle, NULL);
    hp_puzzle *again = read_puzzle(text);
    char *same = hp_puzzle_write(again, NULL);
    // The reader drops keys that only say how the file marks its cells, so the moves test the keys.
    assert_string_equal(strstr(text, "\nsize:"), strstr(same, "\nsize:"));
    Referee referee = open_referee(puzzle->puzzle.setup);
    MoveList line = {0};
    Text moves = {0};
    text_add(&moves, "");
    while (line.count < MAX_RANDOM_MOVES && play_random_move(&referee, random, &line, NULL)) {
        puzzle->puzzle.setup->rules->write_move(moves_get(&line, line.count - 1), &moves);
        text_add(&moves, " ");
    }
    const hp_verdict expected = referee_replay(&referee, &(MoveList){0}, NULL);
    const hp_verdict verdict = verify_text(again, moves.bytes);
    require_of(puzzle, verdict.valid && verdict.score == expected.score &&
                           verdict.goal_met == expected.goal_met &&
                           verdict.finished == expected.finished);
    text_free(&moves);
    moves_free(&line);
    referee_close(&referee);
    hp_free(text);
    hp_free(same);
    hp_puzzle_free(again);
    return true;
}

TEST(a_puzzle_and_its_moves_read_back_as_they_were_written) {
    check_every_game(check_round_trip);
}

// ---- The rules

// A board that is kept up to date from the events alone, as the page keeps it.
typedef struct {
    EventSink sink;
    const Setup *setup;
    Tile *tiles;
    hp_event_kind latest;
} EventBoard;

static Tile *event_tile(const EventBoard *board, Cell cell) {
    const Grid *grid = board->setup->grid;
    require(cell_is_inside(cell, grid->width, grid->height));
    return &board->tiles[cell.y * grid->width + cell.x];
}

static void follow_event(EventSink *sink, Event event) {
    EventBoard *board = (EventBoard *)sink;
    board->latest = event.kind;
    if (event.kind == HP_EVENT_REMOVED) {
        *event_tile(board, event.at) = (Tile){0};
    } else if (event_puts_tile(event)) {
        *event_tile(board, event.at) = (Tile){.symbol = event.symbol, .number = event.number};
    } else if (event.kind != HP_EVENT_STEP_ENDED) {
        const Tile other = *event_tile(board, event.to);
        require(event.kind == HP_EVENT_SWAPPED || tile_code(other) == HP_EMPTY);
        *event_tile(board, event.to) = *event_tile(board, event.at);
        *event_tile(board, event.at) = other;
    }
}

static bool check_events(const hp_puzzle *puzzle, Random *random) {
    const Setup *setup = puzzle->puzzle.setup;
    const int32_t width = setup->grid->width;
    const int32_t area = width * setup->grid->height;
    Referee referee = open_referee(setup);
    EventBoard board = {{follow_event}, setup, calloc((size_t)area, sizeof(Tile)), 0};
    MoveList line = {0};
    require(board.tiles);
    for (int32_t i = 0; i < area; i++)
        board.tiles[i] =
            setup->rules->tile_at(setup, referee.position, (Cell){i % width, i / width});
    while (line.count < MAX_RANDOM_MOVES &&
           play_random_move(&referee, random, &line, &board.sink)) {
        require_of(puzzle, board.latest == HP_EVENT_STEP_ENDED);
        for (int32_t i = 0; i < area; i++) {
            const Tile tile =
                setup->rules->tile_at(setup, referee.position, (Cell){i % width, i / width});
            require_of(puzzle, tile_code(tile) == tile_code(board.tiles[i]));
        }
    }
    const bool played = line.count > 0;
    moves_free(&line);
    free(board.tiles);
    referee_close(&referee);
    return played;
}

TEST(the_events_of_a_move_lead_to_the_next_board) {
    check_every_game(check_events);
}

// Moves one cell of a legal move to a random place, which may be off the board.
static void try_bent_move(const hp_puzzle *puzzle, const Referee *referee, Move move,
                          Random *random) {
    const Setup *setup = referee->setup;
    MoveList bent = {0};
    Referee trial = open_referee(setup);
    char reason[HP_MESSAGE_SIZE] = "";
    require(moves_add(&bent, move));
    bent.cells[random_below(random, (uint32_t)move.count)] =
        (Cell){random_between(random, 0, setup->grid->width),
               random_between(random, 0, setup->grid->height)};
    memcpy(trial.position, referee->position, setup->position_size);
    if (!referee_apply(&trial, moves_get(&bent, 0), NULL, reason))
        require_of(puzzle,
                   reason[0] && !memcmp(trial.position, referee->position, setup->position_size));
    moves_free(&bent);
    referee_close(&trial);
}

static bool check_position_bytes(const hp_puzzle *puzzle, Random *random) {
    const Setup *setup = puzzle->puzzle.setup;
    Referee referee = open_referee(setup);
    Referee behind = open_referee(setup);
    memset(behind.position, 0xAA, setup->position_size);
    referee_restart(&behind);
    require_of(puzzle, !memcmp(behind.position, referee.position, setup->position_size));
    MoveList line = {0};
    while (line.count < MAX_RANDOM_MOVES && play_random_move(&referee, random, &line, NULL)) {
        const Move move = moves_get(&line, line.count - 1);
        try_bent_move(puzzle, &behind, move, random);
        try_bent_move(puzzle, &referee, move, random);
        require(referee_apply(&behind, move, NULL, NULL));
    }
    require_of(puzzle, line.count <= (size_t)setup->move_limit);
    const bool played = line.count > 0;
    moves_free(&line);
    referee_close(&referee);
    referee_close(&behind);
    return played;
}

TEST(start_sets_every_byte_and_an_illegal_move_changes_none) {
    check_every_game(check_position_bytes);
}

// Plays the same random moves on both referees, which must agree on all that a player sees.
static void require_same_play(const hp_puzzle *puzzle, Referee *first, Referee *second,
                              Random *random) {
    const Grid *grid = first->setup->grid;
    const Rules *rules = first->setup->rules;
    MoveList line = {0};
    while (line.count < MAX_RANDOM_MOVES && play_random_move(first, random, &line, NULL)) {
        require_of(puzzle, referee_apply(second, moves_get(&line, line.count - 1), NULL, NULL));
        for (int32_t i = 0; i < grid->width * grid->height; i++) {
            const Cell cell = {i % grid->width, i / grid->width};
            require_of(puzzle,
                       tile_code(rules->tile_at(first->setup, first->position, cell)) ==
                           tile_code(rules->tile_at(second->setup, second->position, cell)));
        }
        const hp_verdict verdict = referee_replay(first, &(MoveList){0}, NULL);
        const hp_verdict other = referee_replay(second, &(MoveList){0}, NULL);
        require_of(puzzle,
                   verdict.goal_met == other.goal_met && verdict.finished == other.finished);
    }
    moves_free(&line);
}

// With `reseeds`, the position gets a fresh stream, and the new puzzle gets that seed as its key.
static bool check_resumed(const hp_puzzle *puzzle, Random *random, bool reseeds) {
    const Setup *setup = puzzle->puzzle.setup;
    Referee whole = open_referee(setup);
    MoveList line = {0};
    play_random_move(&whole, random, &line, NULL);
    const hp_verdict verdict = referee_replay(&whole, &(MoveList){0}, NULL);
    if (setup->rules->resume && !referee_is_over(&whole, &verdict)) {
        PuzzleSpec spec = spec_new(NULL);
        require(position_write_spec(setup, whole.position, &puzzle->puzzle.spec.keys, &spec, NULL));
        if (reseeds && setup->refill.endless) {
            // Half of these seeds lie just before the puzzle's own, so the stream wraps round.
            const uint64_t seed = random_below(random, 2) ? random_next(random)
                                                          : setup->refill.seed - 2 * RANDOM_STEP;
            position_reseed(setup, whole.position, seed);
            require(keys_printf(&spec.keys, NULL, "refill-seed", "%llu", (unsigned long long)seed));
        }
        Setup *resumed = setup_read(setup->game, &spec, NULL);
        require_of(puzzle, resumed);
        Referee rest = open_referee(resumed);
        require_same_play(puzzle, &whole, &rest, random);
        referee_close(&rest);
        setup_free(resumed);
        spec_free(&spec);
    }
    const bool played = line.count > 0;
    moves_free(&line);
    referee_close(&whole);
    return played;
}

static bool check_resumed_as_it_is(const hp_puzzle *puzzle, Random *random) {
    return check_resumed(puzzle, random, false);
}

static bool check_resumed_with_a_fresh_stream(const hp_puzzle *puzzle, Random *random) {
    return check_resumed(puzzle, random, true);
}

TEST(a_resumed_puzzle_goes_on_as_the_game_would) {
    check_every_game(check_resumed_as_it_is);
}

TEST(a_fresh_stream_draws_what_its_seed_would) {
    check_every_game(check_resumed_with_a_fresh_stream);
}

// ---- Solving and hints, against brute force

static bool check_solve(const hp_puzzle *puzzle, Random *random) {
    (void)random;
    Referee referee = open_referee(puzzle->puzzle.setup);
    int64_t positions_left = MAX_POSITIONS;
    const Value best = brute_force_value_from(&referee, &positions_left);
    if (positions_left >= 0) {
        // The command promises that a board which was dealt to be cleared can be cleared.
        require_of(puzzle, best != NO_VALUE || referee.setup->goal.kind != GOAL_CLEAR);
        hp_result result;
        require_of(puzzle, hp_solve(puzzle, &BUDGET, &result, NULL));
        if (result.moves)
            require(referee_replay(&referee, &result.moves->list, NULL).goal_met);
        require_exact(puzzle, result.status, referee_outcome(&referee, NULL).value, best);
        hp_moves_free(result.moves);
    }
    referee_close(&referee);
    return positions_left >= 0;
}

TEST(solving_agrees_with_brute_force) {
    check_every_game(check_solve);
}

typedef struct {
    StepSink sink;
    Referee *referee;
} StepPlayer;

static bool play_step(StepSink *sink, Move move, const char *rule, const char *reason) {
    require(rule[0] && reason[0]);
    require(referee_apply(((StepPlayer *)sink)->referee, move, NULL, NULL));
    return true;
}

static bool check_hint(const hp_puzzle *puzzle, Random *random) {
    const Setup *setup = puzzle->puzzle.setup;
    Referee referee = open_referee(setup);
    MoveList line = {0};
    for (uint32_t moves = 1 + random_below(random, 2); moves > 0; moves--)
        play_random_move(&referee, random, &line, NULL);
    int64_t positions_left = MAX_POSITIONS;
    const Value best = brute_force_value_from(&referee, &positions_left);
    const bool is_usable = positions_left >= 0 && line.count > 0;
    if (is_usable) {
        const Budget budget = {.nodes = SEARCH_NODES, .threads = 1, .start = &line};
        StepPlayer player = {{play_step}, &referee};
        Explanation explanation;
        require_of(puzzle, explain_puzzle(setup, &puzzle->puzzle.spec.keys, &budget, &player.sink,
                                          &explanation, NULL));
        require_exact(puzzle, explanation.result.status, referee_outcome(&referee, NULL).value,
                      best);
    }
    moves_free(&line);
    referee_close(&referee);
    return is_usable;
}

TEST(a_hint_agrees_with_brute_force) {
    check_every_game(check_hint);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(every_table_has_its_required_entries),
                     cmocka_unit_test(a_game_has_a_score_only_if_one_of_its_goals_counts_it),
                     cmocka_unit_test(a_default_puzzle_is_solved_and_drawn),
                     cmocka_unit_test(a_puzzle_and_its_moves_read_back_as_they_were_written),
                     cmocka_unit_test(the_events_of_a_move_lead_to_the_next_board),
                     cmocka_unit_test(start_sets_every_byte_and_an_illegal_move_changes_none),
                     cmocka_unit_test(a_resumed_puzzle_goes_on_as_the_game_would),
                     cmocka_unit_test(a_fresh_stream_draws_what_its_seed_would),
                     cmocka_unit_test(solving_agrees_with_brute_force),
                     cmocka_unit_test(a_hint_agrees_with_brute_force));
}
