#include "papers/tetris/lemmas.h"

#include <inttypes.h>
#include <string.h>

#include "base/numeric.h"
#include "games/tetris/tetris.h"
#include "papers/walk.h"

enum { BUCKET_WIDTH = 3, BUCKET_PITCH = 4 };

// The top of a bucket is written as three digits: the heights of its columns above the lowest.
enum { CLOSED = 23, OPEN = 0, AFTER_T = 10, AFTER_T_T = 320, AFTER_CLOSING_L = 1 };

// The steps of the intended play. Each puts a piece into a bucket, and covers no empty cell.
static const struct {
    Piece piece;
    int top_before, top_after;
} STEPS[] = {
    {PIECE_J, CLOSED, OPEN},          {PIECE_T, OPEN, AFTER_T},
    {PIECE_T, AFTER_T, AFTER_T_T},    {PIECE_L, AFTER_T_T, OPEN},
    {PIECE_L, OPEN, AFTER_CLOSING_L}, {PIECE_Z, AFTER_CLOSING_L, CLOSED},
};

struct BucketDrop {
    Piece piece;
    bool is_intended;
    bool is_over_shaft, is_above_walls; // Each is true if that holds for some cell of the piece.
    bool is_in_bucket;                  // True if all its cells are in the columns of one bucket.
    // The rest has a meaning only in a bucket.
    int top_before, top_after;
    bool covers_gap, leaves_well; // A well is one column wide, and at least three rows deep.
    uint32_t way;                 // A code for the top before, and for where the piece lies on it.
};

// ---- Describing a drop

static int32_t column_height(const Referee *referee, int32_t x) {
    const Setup *setup = referee->setup;
    int32_t y = setup->grid->height;
    while (y > 0 &&
           setup->rules->tile_at(setup, referee->position, (Cell){x, y - 1}).symbol == SYMBOL_EMPTY)
        y--;
    return y;
}

static int32_t lowest_of(const int32_t heights[BUCKET_WIDTH]) {
    return min_i32(heights[0], min_i32(heights[1], heights[2]));
}

static int top_of(const int32_t heights[BUCKET_WIDTH]) {
    int top = 0;
    for (int x = 0; x < BUCKET_WIDTH; x++)
        top = 10 * top + min_i32(heights[x] - lowest_of(heights), 9);
    return top;
}

// Fills in what a drop does to the bucket whose left column this is.
static void describe_in_bucket(BucketDrop *drop, const Referee *referee, Move move, int32_t left) {
    int32_t heights[BUCKET_WIDTH];
    for (int x = 0; x < BUCKET_WIDTH; x++)
        heights[x] = column_height(referee, left + x);
    drop->top_before = top_of(heights);
    const int32_t floor = lowest_of(heights);
    int32_t growth = 0;
    uint32_t cells = 0; // There is a bit for each cell of the seven rows from the floor up.
    for (size_t i = 0; i < move.count; i++) {
        const Cell cell = {move.cells[i].x - left, move.cells[i].y};
        cells |= 1U << (BUCKET_WIDTH * min_i32(cell.y - floor, 6) + cell.x);
        growth += max_i32(cell.y + 1 - heights[cell.x], 0);
        heights[cell.x] = max_i32(heights[cell.x], cell.y + 1);
    }
    drop->way = cells * 1000 + (uint32_t)drop->top_before;
    drop->top_after = top_of(heights);
    drop->covers_gap = growth > PIECE_CELLS;
    for (int x = 0; x < BUCKET_WIDTH; x++)
        drop->leaves_well |= (x == 0 || heights[x - 1] >= heights[x] + 3) &&
                             (x == BUCKET_WIDTH - 1 || heights[x + 1] >= heights[x] + 3);
    for (size_t i = 0; i < COUNT_OF(STEPS); i++)
        drop->is_intended |= STEPS[i].piece == drop->piece && !drop->covers_gap &&
                             STEPS[i].top_before == drop->top_before &&
                             STEPS[i].top_after == drop->top_after;
}

static BucketDrop describe_drop(const Referee *referee, Move move) {
    const Grid *grid = referee->setup->grid;
    const int32_t shaft = grid->width - 2;
    const int32_t wall_height = column_height(referee, 0);
    const int32_t left = move.cells[0].x / BUCKET_PITCH * BUCKET_PITCH + 1;
    BucketDrop drop = {.piece = (Piece)move.tag, .is_in_bucket = left < shaft};
    for (size_t i = 0; i < move.count; i++) {
        const Cell cell = move.cells[i];
        drop.is_over_shaft |= cell.x == shaft;
        drop.is_above_walls |= cell.y >= wall_height;
        drop.is_in_bucket &= cell.x >= left && cell.x < left + BUCKET_WIDTH;
    }
    if (drop.is_in_bucket)
        describe_in_bucket(&drop, referee, move, left);
    // An I goes into the shaft once the buckets are full.
    else if (drop.piece == PIECE_I && drop.is_over_shaft)
        drop.is_intended = column_height(referee, shaft - 2) == wall_height;
    drop.is_intended &= !drop.is_above_walls;
    return drop;
}

// ---- Trying the drops

enum { MAX_WAYS = 32 };

typedef struct {
    PositionVisitor visitor;
    ExperimentRun *run;
    const TetrisLemma *lemma;
    const Puzzle *puzzle;
    uint64_t tried, left_a_win;
    uint64_t wins; // The number of intended games that clear the board.
    uint32_t ways[MAX_WAYS];
    int way_count, ways_without_gap;
} DropSurvey;

// Returns true if the blind solver finds a win from the position.
static bool can_be_won(const DropSurvey *survey, const Referee *referee) {
    ExperimentRun *run = survey->run;
    const Setup *setup = referee->setup;
    if (position_facts(setup, referee->position).queue_length == 0)
        return referee_outcome(referee, NULL).value >= setup->thresholds.win_at;
    Puzzle rest = puzzle_new(run->memory);
    SolveResult result;
    const bool is_won = experiment_goes_on(run) &&
                        position_write_spec(setup, referee->position, &survey->puzzle->spec.keys,
                                            &rest.spec, &run->error) &&
                        puzzle_open(&rest, setup->game, &run->error) &&
                        experiment_solve(run, &rest, &result) && status_has_moves(result.status);
    puzzle_free(&rest);
    return is_won;
}

static bool can_be_won_from_start(DropSurvey *survey, const Puzzle *puzzle) {
    survey->puzzle = puzzle;
    Referee referee;
    const bool is_open = referee_open(&referee, puzzle->setup, survey->run->memory);
    const bool is_won = experiment_has_memory(survey->run, is_open) && can_be_won(survey, &referee);
    referee_close(&referee);
    return is_won;
}

static void count_way(DropSurvey *survey, const BucketDrop *drop) {
    for (int i = 0; i < survey->way_count; i++)
        if (survey->ways[i] == drop->way)
            return;
    if (survey->way_count < MAX_WAYS) {
        survey->ways[survey->way_count++] = drop->way;
        survey->ways_without_gap += !drop->covers_gap;
    }
}

// Looks at the drop that has led to the position. The walk goes on only after an intended one.
static bool try_drop(PositionVisitor *visitor, const WalkPosition *position) {
    DropSurvey *survey = (DropSurvey *)visitor;
    if (!position->parent)
        return true;
    const BucketDrop drop =
        describe_drop(position->parent, moves_get(position->line, position->line->count - 1));
    const bool is_spoken_of = survey->lemma->speaks_of(&drop);
    if (is_spoken_of && survey->lemma->ways > 0)
        count_way(survey, &drop);
    if (drop.is_intended && position->moves->count == 0) {
        survey->wins += can_be_won(survey, &position->referee);
    } else if (!drop.is_intended && is_spoken_of) {
        survey->tried++;
        survey->left_a_win += can_be_won(survey, &position->referee);
    }
    return drop.is_intended;
}

static void survey_puzzle(DropSurvey *survey, const Puzzle *puzzle) {
    survey->puzzle = puzzle;
    experiment_walk(survey->run, puzzle, NULL, &survey->visitor);
}

// The Is come only when the buckets are full, so to try one in a gap it must come earlier. This
// moves the last I forward through the queue, one place at a time.
static void survey_early_is(DropSurvey *survey, const Puzzle *puzzle) {
    ExperimentRun *run = survey->run;
    Text queue = {.memory = run->memory};
    text_add(&queue, keys_find(&puzzle->spec.keys, "queue")->value);
    for (size_t at = queue.length - 1; experiment_has_memory(run, !queue.failed) && at > 0; at--) {
        queue.bytes[at] = queue.bytes[at - 1];
        queue.bytes[at - 1] = 'I';
        Puzzle changed;
        if (experiment_copy(run, &changed, puzzle, &(hp_setting){"queue", queue.bytes}, 1))
            survey_puzzle(survey, &changed);
        puzzle_free(&changed);
    }
    text_free(&queue);
}

// The numbers must be in the range that the theorem assumes.
static void survey_instance(DropSurvey *survey, const char *numbers, bool is_yes) {
    static const Route ROUTE = {.from = "3partition", .to = "tetris", .variant = "published"};
    ReducedBoard board;
    const bool is_built = experiment_build(survey->run, &board, &ROUTE, numbers);
    survey->tried = survey->left_a_win = survey->wins = 0;
    if (is_built && survey->lemma->needs_early_i)
        survey_early_is(survey, &board.puzzle);
    else if (is_built)
        survey_puzzle(survey, &board.puzzle);
    // This shows that the test can find a win, both by the intended play and by the solver.
    const bool finds_wins = is_built && (survey->wins > 0) == is_yes &&
                            can_be_won_from_start(survey, &board.puzzle) == is_yes;
    experiment_expect(survey->run, finds_wins && survey->tried > 0 && survey->left_a_win == 0,
                      "On the %s-instance %s, the intended play %s. Of %" PRIu64
                      " such placements, %" PRIu64 " leave a win.",
                      is_yes ? "yes" : "no", numbers, survey->wins > 0 ? "wins" : "loses",
                      survey->tried, survey->left_a_win);
    survey->puzzle = NULL;
    reduced_board_free(&board);
}

static void test_lemma(ExperimentRun *run) {
    const TetrisLemma *lemma = (const TetrisLemma *)run->experiment;
    DropSurvey survey = {.visitor = {try_drop}, .run = run, .lemma = lemma};
    if (lemma->needs_early_i) {
        // An early I can clear rows, which leaves the solver far more to search.
        survey_instance(&survey, "1 1 1", true);
    } else {
        survey_instance(&survey, "2 3 2 2 3 2", true);
        survey_instance(&survey, "4 4 4 4 4 6", false);
    }
    if (lemma->ways > 0)
        experiment_expect(
            run,
            survey.way_count == lemma->ways && survey.ways_without_gap == lemma->ways_without_gap,
            "There are %d ways to lie in the bucket, and %d without a covered cell. The text has "
            "%d and %d.",
            survey.way_count, survey.ways_without_gap, lemma->ways, lemma->ways_without_gap);
}

// ---- The lemmas

static bool is_any_drop(const BucketDrop *drop) {
    (void)drop;
    return true;
}

static bool is_other_piece_in_shaft(const BucketDrop *drop) {
    return drop->piece != PIECE_I && drop->is_over_shaft;
}

static bool is_i_in_bucket(const BucketDrop *drop) {
    return drop->piece == PIECE_I && drop->is_in_bucket && !drop->is_above_walls;
}

static bool is_above_walls(const BucketDrop *drop) {
    return drop->is_above_walls;
}

static bool leaves_gap(const BucketDrop *drop) {
    return drop->is_in_bucket && (drop->covers_gap || drop->leaves_well);
}

static bool is_drop_onto(const BucketDrop *drop, Piece piece, int top) {
    return drop->is_in_bucket && drop->piece == piece && drop->top_before == top;
}

static bool is_l_in_closed_bucket(const BucketDrop *drop) {
    return is_drop_onto(drop, PIECE_L, CLOSED);
}

static bool is_t_in_closed_bucket(const BucketDrop *drop) {
    return is_drop_onto(drop, PIECE_T, CLOSED);
}

static bool is_z_in_closed_bucket(const BucketDrop *drop) {
    return is_drop_onto(drop, PIECE_Z, CLOSED);
}

static bool is_piece_of_digit(const BucketDrop *drop) {
    return is_drop_onto(drop, PIECE_T, OPEN) || is_drop_onto(drop, PIECE_T, AFTER_T) ||
           is_drop_onto(drop, PIECE_L, AFTER_T_T);
}

static bool is_closing_piece(const BucketDrop *drop) {
    return is_drop_onto(drop, PIECE_L, OPEN) || is_drop_onto(drop, PIECE_Z, AFTER_CLOSING_L);
}

static bool is_opening_piece(const BucketDrop *drop) {
    return is_drop_onto(drop, PIECE_J, CLOSED);
}

#define LEMMA(name, what) .experiment = {name, "Tries " what ".", test_lemma}

const TetrisLemma TETRIS_LEMMAS[] = {
    {LEMMA("every-placement", "every placement that departs from the intended play"),
     .speaks_of = is_any_drop},
    {LEMMA("shaft", "every piece but the I over the shaft"), .speaks_of = is_other_piece_in_shaft},
    {LEMMA("i-in-bucket", "an I in the bucket, at every earlier place of the queue"),
     .speaks_of = is_i_in_bucket, .needs_early_i = true},
    {LEMMA("above-walls", "every placement with a cell above the walls"),
     .speaks_of = is_above_walls},
    {LEMMA("bucket-gaps", "every placement that covers a cell of a bucket, or leaves a deep well"),
     .speaks_of = leaves_gap},
    {LEMMA("closed-bucket-l", "every L in a closed bucket"), .speaks_of = is_l_in_closed_bucket,
     .ways = 6},
    {LEMMA("closed-bucket-t", "every T in a closed bucket"), .speaks_of = is_t_in_closed_bucket,
     .ways = 6, .ways_without_gap = 1},
    {LEMMA("closed-bucket-z", "every Z in a closed bucket"), .speaks_of = is_z_in_closed_bucket,
     .ways = 3, .ways_without_gap = 1},
    {LEMMA("digit", "every other way to put the T, T and L of a digit into the open bucket"),
     .speaks_of = is_piece_of_digit, .ways = 6 + 6 + 6, .ways_without_gap = 1 + 2 + 1},
    {LEMMA("closing", "every other way to put the closing L and Z into the open bucket"),
     .speaks_of = is_closing_piece, .ways = 6 + 3, .ways_without_gap = 3 + 1},
    {LEMMA("opening", "every other way to put a J into a closed bucket"),
     .speaks_of = is_opening_piece, .ways = 6, .ways_without_gap = 1},
};
