// Tests solutions, saves, covers and setups against playing every line of every queue on the
// referee.
#include "games/tetris/analysis/question.h"
#include "support/support.h"

enum { MOST_CELLS = 64, MOST_PIECES = 6, MOST_QUEUES = 64, MOST_FINDS = 4000 };

// Some pieces on the starting board. Each cell has the letter of its piece, and the lowest cell of
// that piece, so the order of play makes no difference.
typedef struct {
    char letters[MOST_CELLS + 1];
    uint8_t lowest_cells[MOST_CELLS];
} Layout;

typedef struct {
    Layout layout;
    uint64_t queues, clears; // These have a bit for each queue.
} Find;

typedef struct {
    int width, height;
    char cells[MOST_CELLS + 1]; // The rows go from the bottom up.
    char keys[200];
    char queues[MOST_QUEUES][MOST_PIECES + 2];
    size_t queue_count;

    bool is_shape, merges_pictures;
    Find finds[MOST_FINDS];
    size_t find_count;
    uint64_t saves[PIECES];
} Trial;

static hp_puzzle *read_trial(const Trial *trial, const char *command, const char *keys,
                             const char *queue) {
    Text text = {0};
    text_printf(&text, "game: tetris\n%s%squeue: ", trial->keys, keys);
    for (size_t i = 0; i < (queue ? 1 : trial->queue_count); i++)
        text_printf(&text, "%s;", queue ? queue : trial->queues[i]);
    text_printf(&text, "\nsize: %dx%d\nboard:\n", trial->width, trial->height);
    for (int i = 0; i < trial->width * trial->height; i++) {
        const char cell =
            trial->cells[(trial->height - 1 - i / trial->width) * trial->width + i % trial->width];
        text_printf(&text, "%c%c", command || cell == '#' ? cell : '.',
                    (i + 1) % trial->width ? ' ' : '\n');
    }
    hp_error error;
    char name[HP_NAME_SIZE] = "";
    hp_puzzle *puzzle = hp_cursor_read_puzzle((hp_cursor){text.bytes, text.length, 0},
                                              &(hp_read_options){.command = command}, name, &error);
    if (!puzzle)
        fail_test("%s\n%s", error.message, text.bytes);
    text_free(&text);
    return puzzle;
}

static bool is_row_full(const Trial *trial, const Layout *layout, int y) {
    for (int i = y * trial->width; i < (y + 1) * trial->width; i++)
        if (trial->cells[i] != '#' && !layout->letters[i])
            return false;
    return true;
}

// Returns false if the move does not keep to the shape, or covers none of its *.
static bool add_move(const Trial *trial, Layout *layout, Move move) {
    int cells[PIECE_CELLS];
    for (int i = 0; i < PIECE_CELLS; i++) {
        int y = 0;
        for (int skipped = 0; is_row_full(trial, layout, y) || skipped++ < move.cells[i].y;)
            if (++y == trial->height)
                return false;
        cells[i] = y * trial->width + move.cells[i].x;
    }
    bool covers_star = false;
    bool keeps_to_shape = true;
    for (int i = 0; i < PIECE_CELLS; i++) {
        layout->letters[cells[i]] = PIECE_LETTERS[move.tag];
        layout->lowest_cells[cells[i]] = trial->merges_pictures ? 0 : (uint8_t)cells[0];
        covers_star |= trial->cells[cells[i]] == '*';
        keeps_to_shape &= trial->cells[cells[i]] != '.';
    }
    return !trial->is_shape || (covers_star && keeps_to_shape);
}

static Find *find_of(Trial *trial, const Layout *layout) {
    for (size_t i = 0; i < trial->find_count; i++)
        if (memcmp(&trial->finds[i].layout, layout, sizeof *layout) == 0)
            return &trial->finds[i];
    require(trial->find_count < MOST_FINDS);
    trial->finds[trial->find_count] = (Find){.layout = *layout};
    return &trial->finds[trial->find_count++];
}

static bool is_whole(const Trial *trial, const Layout *layout) {
    for (int i = 0; i < trial->width * trial->height; i++)
        if (trial->cells[i] == (trial->is_shape ? '*' : '.') && !layout->letters[i])
            return false;
    return true;
}

// NOLINTNEXTLINE(misc-no-recursion): a queue has few pieces
static void play_every_line(Trial *trial, size_t queue, Referee *referee, const Layout *layout) {
    if (is_whole(trial, layout)) {
        const uint64_t bit = (uint64_t)1 << queue;
        Find *find = find_of(trial, layout);
        find->queues |= bit;
        if (trial->is_shape && !(find->clears & bit) && trial->merges_pictures &&
            brute_force_value_from(referee, &(int64_t){INT64_MAX}) != NO_VALUE)
            find->clears |= bit;
        const Piece left_over =
            tetris_playable_piece(tetris_setup(referee->setup), referee->position, 0);
        if (left_over != NO_PIECE)
            trial->saves[left_over] |= bit;
        return;
    }
    MoveList moves = {0};
    char before[1024];
    require(referee->setup->position_size <= sizeof before &&
            referee_list_moves(referee, SIZE_MAX, &moves));
    memcpy(before, referee->position, referee->setup->position_size);
    for (size_t i = 0; i < moves.count; i++) {
        Layout next = *layout;
        if (!add_move(trial, &next, moves_get(&moves, i)))
            continue;
        require(referee_apply(referee, moves_get(&moves, i), NULL, NULL));
        play_every_line(trial, queue, referee, &next);
        memcpy(referee->position, before, referee->setup->position_size);
    }
    moves_free(&moves);
}

static void play_every_queue(Trial *trial, const char *keys) {
    trial->find_count = 0;
    for (size_t queue = 0; queue < trial->queue_count; queue++) {
        hp_puzzle *puzzle = read_trial(trial, NULL, keys, trial->queues[queue]);
        Referee referee;
        require(referee_open(&referee, puzzle->puzzle.setup, NULL));
        play_every_line(trial, queue, &referee, &(Layout){0});
        referee_close(&referee);
        hp_puzzle_free(puzzle);
    }
}

// Deals a board whose empty cells take `pieces`, with rules and different queues for it.
static void deal(Trial *trial, Random *random, int pieces, bool has_hold) {
    static const char *const DROPS[] = {"drop: hard", "drop: soft", "drop: soft\nkicks: none",
                                        "drop: soft-180\nkicks: nullpomino"};
    trial->width = random_between(random, 3, 6);
    trial->height =
        (PIECE_CELLS * pieces + trial->width - 1) / trial->width + random_between(random, 0, 1);
    memset(trial->cells, 0, sizeof trial->cells);
    memset(trial->cells, '#', (size_t)trial->width * (size_t)trial->height);
    int x = 0;
    int y = trial->height - 1;
    for (int empty = 0; empty < PIECE_CELLS * pieces;) {
        empty += trial->cells[y * trial->width + x] == '#';
        trial->cells[y * trial->width + x] = '.';
        if (random_below(random, 2))
            x = clamp_i32(x + random_between(random, -1, 1), 0, trial->width - 1);
        else
            y = clamp_i32(y + random_between(random, -1, 1), 0, trial->height - 1);
    }
    snprintf(trial->keys, sizeof trial->keys, "%s\nhold: %s\n",
             DROPS[random_below(random, COUNT_OF(DROPS))], has_hold ? "yes" : "no");
    memset(trial->saves, 0, sizeof trial->saves);
    memset(trial->queues, 0, sizeof trial->queues);
    const int length = pieces + (has_hold && random_below(random, 4) > 0);
    for (trial->queue_count = 0; trial->queue_count < 24;) {
        char *queue = trial->queues[trial->queue_count];
        for (int i = 0; i < length; i++)
            queue[i] = "IOTTSZJJLL"[random_below(random, 10)];
        size_t same = 0;
        while (strcmp(trial->queues[same], queue) != 0)
            same++;
        trial->queue_count += same == trial->queue_count;
    }
}

static const hp_budget BUDGET = {.nodes = 100000000, .threads = 3};

static Find *find_of_solution(Trial *trial, const hp_solution *solution) {
    Layout layout = {0};
    for (size_t i = 0; i < solution->moves->list.count; i++)
        require(add_move(trial, &layout, moves_get(&solution->moves->list, i)));
    return find_of(trial, &layout);
}

// The list must have each find once, with its queues. Returns the queues of them all.
static uint64_t assert_lists_the_finds(Trial *trial, hp_solutions_result *result) {
    require(result && result->complete);
    assert_int_equal(result->count, trial->find_count);
    assert_int_equal(result->total, trial->queue_count);
    uint64_t served = 0;
    for (size_t i = 0; i < result->listed; i++) {
        const hp_solution *solution = hp_solution_at(result, i, NULL);
        require(solution);
        Find *find = find_of_solution(trial, solution);
        assert_int_equal(solution->queues, __builtin_popcountll(find->queues));
        if (result->clear_lines > 0)
            assert_int_equal(solution->clears, __builtin_popcountll(find->clears));
        served |= find->queues;
        find->queues = 0;
    }
    hp_solutions_result_free(result);
    return served;
}

static void assert_saves(const Trial *trial, const hp_puzzle *puzzle, uint64_t served) {
    hp_odds_result *odds = hp_odds(puzzle, &BUDGET, &(hp_setting){"saves", "yes"}, 1, NULL);
    require(odds && odds->complete && odds->save_count == PIECES);
    assert_int_equal(odds->success, __builtin_popcountll(served));
    for (size_t i = 0; i < PIECES; i++)
        assert_int_equal(
            odds->saves[i].count,
            __builtin_popcountll(trial->saves[piece_of_letter(odds->saves[i].piece[0])]));
    hp_odds_result_free(odds);
    hp_solutions_result *saving =
        hp_solutions(puzzle, &BUDGET, &(hp_setting){"save", "TJ"}, 1, NULL);
    require(saving && saving->complete);
    assert_int_equal(saving->success,
                     __builtin_popcountll(trial->saves[PIECE_T] | trial->saves[PIECE_J]));
    hp_solutions_result_free(saving);
}

static void assert_minimal_set_serves_all(Trial *trial, const hp_puzzle *puzzle) {
    hp_solutions_result *minimal =
        hp_solutions(puzzle, &BUDGET, &(hp_setting){"minimal", "yes"}, 1, NULL);
    require(minimal && minimal->complete && minimal->lower_bound == minimal->count);
    uint64_t served = 0;
    for (size_t i = 0; i < minimal->listed; i++) {
        const hp_solution *solution = hp_solution_at(minimal, i, NULL);
        require(solution);
        served |= find_of_solution(trial, solution)->queues;
        assert_int_equal(solution->together, __builtin_popcountll(served));
    }
    assert_int_equal(minimal->success, __builtin_popcountll(served));
    hp_solutions_result_free(minimal);
}

TEST(solutions_and_saves_are_those_of_the_referee) {
    static Trial trial;
    Random random = random_stream(0, 0);
    size_t solutions = 0;
    for (int number = 0; number < (IS_SANITIZED ? 60 : 400); number++) {
        deal(&trial, &random, random_between(&random, 2, 4), number % 3 > 0);
        char lines[20];
        snprintf(lines, sizeof lines, "lines: %d\n", trial.height);
        play_every_queue(&trial, lines);
        solutions += trial.find_count;
        hp_puzzle *puzzle = read_trial(&trial, "solutions", lines, NULL);
        assert_minimal_set_serves_all(&trial, puzzle);
        assert_saves(&trial, puzzle,
                     assert_lists_the_finds(&trial, hp_solutions(puzzle, &BUDGET, NULL, 0, NULL)));
        hp_puzzle_free(puzzle);
    }
    assert_true(solutions > 60);
}

// Marks some of the empty cells as a shape. Returns false if none is to be filled.
static bool draw_shape(Trial *trial, Random *random) {
    for (int i = 0; i < trial->width * trial->height; i++)
        if (trial->cells[i] == '.')
            trial->cells[i] =
                (i < trial->width * trial->height / 2
                     ? "***?"
                     : "*???.")[random_below(random, i < trial->width * trial->height / 2 ? 4 : 5)];
    trial->is_shape = true;
    return strchr(trial->cells, '*') != NULL;
}

TEST(setups_and_their_odds_are_those_of_the_referee) {
    static Trial trial = {.merges_pictures = true};
    Random random = random_stream(0, 1);
    size_t setups = 0;
    size_t with_clears = 0;
    for (int number = 0; number < (IS_SANITIZED ? 40 : 250); number++) {
        deal(&trial, &random, random_between(&random, 3, 4), number % 3 > 0);
        if (!draw_shape(&trial, &random))
            continue;
        char lines[20];
        snprintf(lines, sizeof lines, "lines: %d\n", trial.height);
        play_every_queue(&trial, lines);
        setups += trial.find_count;
        for (size_t i = 0; i < trial.find_count; i++)
            with_clears +=
                trial.finds[i].clears != 0 && trial.finds[i].clears != trial.finds[i].queues;
        hp_puzzle *puzzle = read_trial(&trial, "setups", lines, NULL);
        assert_lists_the_finds(&trial,
                               hp_setups(puzzle, &BUDGET, &(hp_setting){"odds", "yes"}, 1, NULL));
        hp_puzzle_free(puzzle);
    }
    assert_true(setups > 50 && with_clears > 2);
}

// The first setups of a shape give the pieces to build.
TEST(covers_are_those_of_the_referee) {
    enum { MOST_BUILDS = 3 };
    static Trial trial;
    Random random = random_stream(0, 2);
    size_t covers = 0;
    for (int number = 0; number < (IS_SANITIZED ? 40 : 250); number++) {
        deal(&trial, &random, 4, number % 3 > 0);
        if (!draw_shape(&trial, &random))
            continue;
        play_every_queue(&trial, "");
        hp_puzzle *shape = read_trial(&trial, "setups", "", NULL);
        hp_solutions_result *setups = hp_setups(shape, &BUDGET, NULL, 0, NULL);
        require(setups);
        hp_puzzle *builds[MOST_BUILDS];
        uint64_t builders[MOST_BUILDS];
        const size_t count = min_size(setups->listed, MOST_BUILDS);
        for (size_t i = 0; i < count; i++) {
            const hp_solution *setup = hp_solution_at(setups, i, NULL);
            require(setup);
            char *moves = hp_moves_write(setup->moves, NULL);
            char key[200];
            snprintf(key, sizeof key, "build: %s\n", moves);
            builders[i] = find_of_solution(&trial, setup)->queues;
            builds[i] = read_trial(&trial, NULL, key, NULL);
            hp_free(moves);
        }
        hp_cover_result *cover =
            hp_cover((const hp_puzzle *const *)builds, count, &BUDGET, NULL, NULL, NULL, 0, NULL);
        require(count == 0 || (cover && cover->complete));
        uint64_t any = 0;
        for (size_t i = 0; i < count; i++, covers++) {
            assert_int_equal(cover->successes[i], __builtin_popcountll(builders[i]));
            any |= builders[i];
            hp_puzzle_free(builds[i]);
        }
        assert_true(count == 0 || cover->any == (uint64_t)__builtin_popcountll(any));
        hp_cover_result_free(cover);
        hp_solutions_result_free(setups);
        hp_puzzle_free(shape);
    }
    assert_true(covers > 30);
}

// Returns true if some alternative of the pattern has the queue, by the plain reading of its draws.
static bool pattern_has(QueuePattern pattern, const uint8_t *queue, size_t length) {
    for (size_t alternative = 0; alternative < pattern.alternatives; alternative++) {
        const PatternDraw *draws = pattern_draws(pattern, alternative);
        size_t i = 0;
        while (i < length && (draws[i].pieces >> queue[i] & 1) &&
               !memchr(queue + i - draws[i].drawn_before, queue[i], draws[i].drawn_before))
            i++;
        if (i == length)
            return true;
    }
    return false;
}

TEST(the_graph_of_a_pattern_has_each_queue_once_and_in_order) {
    static const char *const PATTERNS[] = {"*p5", "T,[SZO]!,*", "*p2,*p3;[TI]!,*,*,O;TIOSZ;TIOSZ",
                                           "[^T]p4,L;*,*,*,*,[LJ]"};
    for (size_t trial = 0; trial < 2 * COUNT_OF(PATTERNS); trial++) {
        hp_puzzle *puzzle =
            read_puzzlef("game: tetris\nqueue: %s\nboard:\n....\n", PATTERNS[trial / 2]);
        const QueuePattern pattern = tetris_setup(puzzle->puzzle.setup)->pattern;
        const size_t length = trial % 2 ? 5 : 3;
        QueueGraph graph;
        require(queue_graph_open(&graph, pattern, (QueueRules){.length = length, .dealt_depth = 2},
                                 NULL, NULL));
        int64_t number = 0;
        for (int code = 0; code < (trial % 2 ? 16807 : 343); code++) {
            uint8_t queue[5];
            uint8_t read[5];
            for (int i = (int)length - 1, rest = code; i >= 0; i--, rest /= PIECES)
                queue[i] = (uint8_t)(rest % PIECES);
            if (!pattern_has(pattern, queue, length))
                continue;
            require(number < graph.count);
            queue_graph_read(&graph, graph.root, number, length, read);
            assert_memory_equal(read, queue, length);
            assert_int_equal(queue_graph_number(&graph, queue), number++);
        }
        assert_int_equal(graph.count, number);
        queue_graph_close(&graph);
        hp_puzzle_free(puzzle);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(solutions_and_saves_are_those_of_the_referee),
                     cmocka_unit_test(setups_and_their_odds_are_those_of_the_referee),
                     cmocka_unit_test(covers_are_those_of_the_referee),
                     cmocka_unit_test(the_graph_of_a_pattern_has_each_queue_once_and_in_order));
}
