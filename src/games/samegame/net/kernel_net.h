// Running the net that net.h describes. Part of kernel.c.
#ifndef HP_GAMES_SAMEGAME_NET_KERNEL_NET_H
#define HP_GAMES_SAMEGAME_NET_KERNEL_NET_H

#include "games/samegame/bitboard/kernel_counts.h"
#include "games/samegame/net/kernel_features.h"
#include "games/samegame/net/kernel_vectors.h"

enum {
    TILE_VECTORS = NET_TILE_UNITS / UNITS_PER_VECTOR,
    SUM_VECTORS = NET_COLOURS * TILE_VECTORS,
    BATCH = 4, // boards that share each load of a weight
    // Vectors of totals for each of those boards; the product must fit the registers.
    STRIP = VECTOR_BYTES == 64 ? 4 : 2,
};

static __attribute__((noinline)) void sum_column(const NetWeights *weights, const Bitboard *board,
                                                 int x, int main_colour, ColourSums *sums) {
    TileFeatures features;
    const int height = tile_features(board, x, main_colour, &features);
    Units by_colour[NET_COLOURS][TILE_VECTORS];
    for (int c = 0; c < NET_COLOURS; c++)
        for (int v = 0; v < TILE_VECTORS; v++)
            by_colour[c][v] = (Units){0} + (1 << NET_COLUMN_SHIFT) / 2; // so that the shift rounds
    for (int y = 0; y < height; y++) {
        Units tile[TILE_VECTORS] = {0};
#pragma GCC unroll 11
        for (int feature = 0; feature < NET_TILE_FEATURES; feature++) {
            const Units *row = (const Units *)weights->table[features.row[feature][y]];
            for (int v = 0; v < TILE_VECTORS; v++)
                tile[v] += row[v];
        }
        for (int v = 0; v < TILE_VECTORS; v++)
            by_colour[features.colour[y] - 1][v] += units_clip(tile[v], NET_TILE_CEILING);
    }
    for (int c = 0; c < NET_COLOURS; c++)
        for (int v = 0; v < TILE_VECTORS; v++)
            ((Units *)sums->of_colour[c])[v] = by_colour[c][v] >> NET_COLUMN_SHIFT;
}

static inline uint64_t column_hash(const Bitboard *board, int x) {
    if (x >= BIT_COLUMNS)
        return 0;
    const uint64_t spread = bitboard_column(board, x) * 0x9E3779B97F4A7C15U;
    return spread ^ spread >> 29; // zero only for an empty column
}

static inline void sum_board(Evaluator *evaluator, const Bitboard *board, const Forecast *facts,
                             int16_t *inputs) {
    const int main_colour = facts->colour[0];
    Units sums[SUM_VECTORS];
    // Unrolled, or gcc clears them with a slow string instruction.
#pragma GCC unroll 20
    for (int v = 0; v < SUM_VECTORS; v++)
        sums[v] = (Units){0};
    uint64_t left = 0;
    uint64_t own = column_hash(board, 0);
    for (int x = 0; own != 0; x++) {
        const uint64_t right = column_hash(board, x + 1);
        // The sum is symmetric, as the features are.
        const uint64_t key = ((left + right) * 0xD1B54A32D192ED03U + own + (uint64_t)main_colour) *
                             0xAEF17502108EF2D9U;
        const size_t slot = (size_t)(key >> (64 - NET_CACHE_BITS));
        if (evaluator->cached_key[slot] != key) {
            evaluator->cached_key[slot] = key;
            sum_column(evaluator->weights, board, x, main_colour, &evaluator->cached[slot]);
        }
        const Units *column = (const Units *)&evaluator->cached[slot];
        for (int v = 0; v < SUM_VECTORS; v++)
            sums[v] = units_add_saturating(sums[v], column[v]);
        left = own;
        own = right;
    }
    for (int rank = 0; rank < NET_COLOURS; rank++)
        for (int v = 0; v < TILE_VECTORS; v++)
            ((Units *)inputs)[rank * TILE_VECTORS + v] =
                sums[(facts->colour[rank] - 1) * TILE_VECTORS + v];
}

typedef struct {
    alignas(64) int16_t of_board[BATCH][NET_INPUTS + 16]; // padded to whole vectors
} LayerInputs;

typedef struct {
    alignas(64) int32_t of_board[BATCH][NET_FIRST_UNITS];
} LayerTotals;

// Always inlined, so that the sizes are constants and the totals stay in registers.
static inline __attribute__((always_inline)) void
run_layer(const LayerInputs *inputs, size_t input_count, const int16_t *weights,
          const int32_t *bias, size_t unit_count, LayerTotals *outputs) {
    const size_t vectors = unit_count / TOTALS_PER_VECTOR;
    const size_t strip = min_size(STRIP, vectors);
    for (size_t first = 0; first < vectors; first += strip) {
        Totals totals[BATCH][STRIP];
        for (size_t board = 0; board < BATCH; board++)
            for (size_t v = 0; v < strip; v++)
                totals[board][v] = ((const Totals *)bias)[first + v];
        for (size_t pair = 0; pair < input_count / 2; pair++) {
            const Totals *row = (const Totals *)weights + pair * vectors + first;
#pragma GCC unroll 4
            for (size_t board = 0; board < BATCH; board++) {
                uint32_t both = 0;
                memcpy(&both, &inputs->of_board[board][2 * pair], sizeof both);
#pragma GCC unroll 4
                for (size_t v = 0; v < strip; v++)
                    totals[board][v] =
                        totals_add_products(totals[board][v], row[v], (Totals){0} + both);
            }
        }
        for (size_t board = 0; board < BATCH; board++)
            for (size_t v = 0; v < strip; v++)
                ((Totals *)outputs->of_board[board])[first + v] = totals[board][v];
    }
}

static inline void activate(const LayerTotals *totals, int unit_count, LayerInputs *next) {
    for (int board = 0; board < BATCH; board++)
        for (int unit = 0; unit < unit_count; unit++)
            next->of_board[board][unit] =
                (int16_t)clamp_i32(totals->of_board[board][unit] >> NET_WEIGHT_BITS, 0, INT16_MAX);
}

static inline uint16_t chance(const Evaluator *evaluator, int32_t total) {
    enum { STEP = (1 << NET_UNIT_BITS) / NET_SIGMOID_STEPS_PER_UNIT };
    const unsigned place = (unsigned)clamp_i32(
        (total >> NET_WEIGHT_BITS) + NET_SIGMOID_STEPS / 2 * STEP, 0, NET_SIGMOID_STEPS * STEP - 1);
    const uint16_t *ends = evaluator->sigmoid + place / STEP;
    return (uint16_t)(ends[0] + (unsigned)(ends[1] - ends[0]) * (place % STEP) / STEP);
}

static void evaluate(Evaluator *evaluator, const Bitboard *boards, size_t count,
                     Forecast *forecasts) {
    const NetWeights *net = evaluator->weights;
    for (size_t first = 0; first < count; first += BATCH) {
        const size_t batch = min_size(BATCH, count - first);
        Forecast *forecast = forecasts + first;
        LayerInputs inputs;
        LayerTotals totals;
        for (size_t i = 0; i < batch; i++) {
            count_inputs(&boards[first + i], &forecast[i], inputs.of_board[i] + NET_SUMS);
            sum_board(evaluator, &boards[first + i], &forecast[i], inputs.of_board[i]);
        }
        for (size_t i = batch; i < BATCH; i++)
            memset(inputs.of_board[i], 0, sizeof inputs.of_board[i]);
        run_layer(&inputs, NET_INPUTS, net->first, net->first_bias, NET_FIRST_UNITS, &totals);
        activate(&totals, NET_FIRST_UNITS, &inputs);
        run_layer(&inputs, NET_FIRST_UNITS, net->second, net->second_bias, NET_SECOND_UNITS,
                  &totals);
        activate(&totals, NET_SECOND_UNITS, &inputs);
        run_layer(&inputs, NET_SECOND_UNITS, net->last, net->last_bias, NET_OUTPUTS, &totals);
        for (size_t i = 0; i < batch; i++) {
            for (int rank = 0; rank < NET_COLOURS; rank++)
                forecast[i].score_share[rank] = chance(evaluator, totals.of_board[i][rank]);
            forecast[i].clear = chance(evaluator, totals.of_board[i][NET_OUTPUT_CLEAR]);
            forecast[i].forced_removals = chance(evaluator, totals.of_board[i][NET_OUTPUT_JOKERS]);
        }
    }
}

#endif
