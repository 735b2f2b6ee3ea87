#include "model.h"

#include <math.h>
#include <string.h>

#include "base/numeric.h"

typedef struct {
    alignas(64) float table[NET_TABLE_ROWS][NET_TILE_UNITS];
    // A layer's weights are [input][unit]. Its biases follow, as the weights of one more input.
    float first[(NET_INPUTS + 1) * NET_FIRST_UNITS];
    float second[(NET_FIRST_UNITS + 1) * NET_SECOND_UNITS];
    float last[(NET_SECOND_UNITS + 1) * NET_OUTPUTS];
} FloatLayers;

enum {
    TABLE_SIZE = NET_TABLE_ROWS * NET_TILE_UNITS,
    PARAMETER_COUNT = sizeof(FloatLayers) / sizeof(float),
};

// The same numbers by layer, and as one array for the optimiser.
typedef union {
    FloatLayers as;
    float all[PARAMETER_COUNT];
} ModelParameters;

struct Model {
    ModelParameters weights, gradient;
    ModelParameters mean, variance; // Adam's moving averages of the gradient and of its square.
    // These are the layers as [unit][input], so that the backward pass also adds whole rows.
    alignas(64) float first_transposed[NET_FIRST_UNITS * NET_SUM_INPUTS];
    float second_transposed[NET_SECOND_UNITS * NET_FIRST_UNITS];
    float last_transposed[NET_OUTPUTS * NET_SECOND_UNITS];
    float variance_bias; // The weight that the initial zero still has in `variance`.
    unsigned steps;

    // The forward pass leaves these for the backward pass. A slope is the derivative of a colour's
    // sum by one unit of a tile.
    alignas(64) float tile_slope[BIT_CELLS][NET_TILE_UNITS];
    NetTileFeatures features[BIT_COLUMNS];
    int heights[BIT_COLUMNS];
    int width;
};

// These match the clipping and the scaling of the integer net.
static const float TILE_CEILING = (float)NET_TILE_CEILING / (1 << NET_TABLE_BITS);
static const float SUM_TO_INPUT = 1.0F / (1 << (NET_UNIT_BITS - NET_TABLE_BITS + NET_COLUMN_SHIFT));

static void transpose(const float *weights, size_t inputs, size_t units, float *transposed) {
    for (size_t input = 0; input < inputs; input++)
        for (size_t unit = 0; unit < units; unit++)
            transposed[unit * inputs + input] = weights[input * units + unit];
}

static void update_transposes(Model *model) {
    const FloatLayers *layers = &model->weights.as;
    transpose(layers->first, NET_SUM_INPUTS, NET_FIRST_UNITS, model->first_transposed);
    transpose(layers->second, NET_FIRST_UNITS, NET_SECOND_UNITS, model->second_transposed);
    transpose(layers->last, NET_SECOND_UNITS, NET_OUTPUTS, model->last_transposed);
}

Model *model_new(Memory *memory, Random *random) {
    Model *model = memory_alloc(memory, 1, sizeof *model);
    if (!model)
        return NULL;
    // The table starts within 0.05 of zero, and the layers within 0.14.
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        model->weights.all[i] =
            (float)random_between(random, -1000, 1000) * (i < TABLE_SIZE ? 5e-5F : 14e-5F);
    // A bias of -2 makes every output small at first.
    for (size_t output = 0; output < NET_OUTPUTS; output++)
        model->weights.as.last[(size_t)NET_SECOND_UNITS * NET_OUTPUTS + output] = -2;
    model->variance_bias = 1;
    update_transposes(model);
    return model;
}

// If gcc is left to vectorise the rows by itself, it gathers across them, at half the speed.
typedef float FloatVector __attribute__((vector_size(64), may_alias));

// Adds `scale` times `row` to `to`. Both must be aligned, and `count` must be a multiple of 16.
static inline void add_scaled(float *restrict to, const float *restrict row, float scale,
                              size_t count) {
    assert(count * sizeof(float) % sizeof(FloatVector) == 0);
    assert((uintptr_t)to % sizeof(FloatVector) == 0 && (uintptr_t)row % sizeof(FloatVector) == 0);
#pragma GCC unroll 10
    for (size_t i = 0; i < count * sizeof(float) / sizeof(FloatVector); i++)
        ((FloatVector *)to)[i] += scale * ((const FloatVector *)row)[i];
}

// Computes the outputs of a fully connected layer, before they are rectified.
static inline void forward(const float *inputs, size_t input_count, const float *weights,
                           size_t units, float *restrict outputs) {
    memcpy(outputs, weights + input_count * units, units * sizeof *outputs);
    for (size_t input = 0; input < input_count; input++)
        add_scaled(outputs, weights + input * units, inputs[input], units);
}

static inline void rectify(float *units, size_t count) {
    for (size_t unit = 0; unit < count; unit++)
        units[unit] = units[unit] > 0 ? units[unit] : 0;
}

// Adds to a layer's gradient, given its inputs and the errors of its outputs.
static inline void add_gradient(const float *inputs, size_t input_count, const float *errors,
                                size_t units, float *gradient) {
    for (size_t input = 0; input < input_count; input++)
        add_scaled(gradient + input * units, errors, inputs[input], units);
    add_scaled(gradient + input_count * units, errors, 1, units);
}

// Passes the errors of a layer's outputs back to its inputs. The inputs were rectified, so one that
// is zero gets no error.
static inline void backward(const float *errors, size_t units, const float *transposed,
                            const float *inputs, size_t input_count, float *restrict input_errors) {
    memset(input_errors, 0, input_count * sizeof *input_errors);
    for (size_t unit = 0; unit < units; unit++)
        add_scaled(input_errors, transposed + unit * input_count, errors[unit], input_count);
    for (size_t input = 0; input < input_count; input++)
        input_errors[input] = inputs[input] > 0 ? input_errors[input] : 0;
}

// Adds the units of each tile to the sums of its colour, which start at offset_of_colour[colour].
static void sum_tiles(Model *model, const size_t *offset_of_colour, float *sums) {
    size_t tile = 0;
    for (int x = 0; x < model->width; x++) {
        const NetTileFeatures *features = &model->features[x];
        for (int y = 0; y < model->heights[x]; y++, tile++) {
            alignas(64) float units[NET_TILE_UNITS] = {0};
            for (int f = 0; f < NET_TILE_FEATURES; f++)
                add_scaled(units, model->weights.as.table[features->row[f][y]], 1, NET_TILE_UNITS);
            rectify(units, NET_TILE_UNITS);
            for (int unit = 0; unit < NET_TILE_UNITS; unit++) {
                const bool is_unclipped = (units[unit] > 0) & (units[unit] < TILE_CEILING);
                model->tile_slope[tile][unit] = is_unclipped ? SUM_TO_INPUT : 0;
                units[unit] = units[unit] < TILE_CEILING ? units[unit] : TILE_CEILING;
            }
            add_scaled(sums + offset_of_colour[features->colour[y]], units, SUM_TO_INPUT,
                       NET_TILE_UNITS);
        }
    }
}

// Passes the errors of the colours' sums back to the rows of the table that each tile used.
static void add_tile_gradients(Model *model, const size_t *offset_of_colour, const float *errors) {
    size_t tile = 0;
    for (int x = 0; x < model->width; x++) {
        const NetTileFeatures *features = &model->features[x];
        for (int y = 0; y < model->heights[x]; y++, tile++) {
            const float *of_colour = errors + offset_of_colour[features->colour[y]];
            alignas(64) float own[NET_TILE_UNITS];
            for (int unit = 0; unit < NET_TILE_UNITS; unit++)
                own[unit] = of_colour[unit] * model->tile_slope[tile][unit];
            for (int f = 0; f < NET_TILE_FEATURES; f++)
                add_scaled(model->gradient.as.table[features->row[f][y]], own, 1, NET_TILE_UNITS);
        }
    }
}

// Writes the gradient of the cross-entropy at each output, weighted by the points that depend on
// that output. Returns the forecast of the board's points less the target's.
static float output_errors(const float *totals, const Forecast *known, const GameReturn *target,
                           float *errors) {
    float outputs[NET_OUTPUTS_USED];
    for (int i = 0; i < NET_OUTPUTS_USED; i++)
        outputs[i] = (float)(1 / (1 + portable_exp(-fmaxf(-20, fminf(20, totals[i])))));
    float points[NET_RANKS] = {0};
    for (int c = 0; c < BIT_COLOURS; c++)
        points[known->rank_of_colour[c]] += target->points[c];
    float points_error = 0;
    for (int rank = 0; rank < NET_RANKS; rank++) {
        const float limit = group_points(known->tiles[rank]);
        if (limit == 0)
            continue;
        const float error = outputs[rank] - fminf(1, points[rank] / limit);
        // The weight is in thousands of points. The cap keeps boards of three colours from
        // outweighing the rest, and the 150 keeps a rare colour from being ignored.
        errors[rank] = error * (fminf(limit, 4000) + 150) / 1000;
        points_error += error * limit;
    }
    errors[NET_OUTPUT_CLEAR] = 0.5F * (outputs[NET_OUTPUT_CLEAR] - target->clear_chance);
    errors[NET_OUTPUT_FORCED_REMOVALS] =
        2 * (outputs[NET_OUTPUT_FORCED_REMOVALS] -
             fminf(1, target->forced_removals / NET_MAX_FORCED_REMOVALS));
    return points_error;
}

float model_learn(Model *model, hp_isa isa, const TrainingSample *sample) {
    const BitKernel *kernel = bit_kernel_for(isa, bitboard_width(&sample->board), sample->colours);
    Forecast known;
    int16_t board_inputs[NET_BOARD_INPUTS];
    const int main_colour =
        kernel->board_inputs(&sample->board, sample->colours, &known, board_inputs);
    model->width = bitboard_width(&sample->board);
    assert(model->width > 0);
    for (int x = 0; x < model->width; x++)
        model->heights[x] =
            kernel->tile_features(&sample->board, x, main_colour, &model->features[x]);
    size_t offset_of_colour[BIT_COLOURS + 1] = {0};
    for (size_t c = 0; c < BIT_COLOURS; c++)
        offset_of_colour[c + 1] = (size_t)known.rank_of_colour[c] * NET_TILE_UNITS;

    const FloatLayers *weights = &model->weights.as;
    alignas(64) float inputs[NET_INPUTS] = {0};
    alignas(64) float first[NET_FIRST_UNITS];
    alignas(64) float second[NET_SECOND_UNITS];
    alignas(64) float last[NET_OUTPUTS];
    sum_tiles(model, offset_of_colour, inputs);
    for (int i = 0; i < NET_BOARD_INPUTS; i++)
        inputs[NET_SUM_INPUTS + i] = (float)board_inputs[i] / (1 << NET_UNIT_BITS);
    forward(inputs, NET_INPUTS, weights->first, NET_FIRST_UNITS, first);
    rectify(first, NET_FIRST_UNITS);
    forward(first, NET_FIRST_UNITS, weights->second, NET_SECOND_UNITS, second);
    rectify(second, NET_SECOND_UNITS);
    forward(second, NET_SECOND_UNITS, weights->last, NET_OUTPUTS, last);

    FloatLayers *gradient = &model->gradient.as;
    alignas(64) float last_errors[NET_OUTPUTS] = {0};
    alignas(64) float second_errors[NET_SECOND_UNITS];
    alignas(64) float first_errors[NET_FIRST_UNITS];
    alignas(64) float sum_errors[NET_SUM_INPUTS];
    const float points_error = output_errors(last, &known, &sample->returns, last_errors);
    add_gradient(second, NET_SECOND_UNITS, last_errors, NET_OUTPUTS, gradient->last);
    backward(last_errors, NET_OUTPUTS_USED, model->last_transposed, second, NET_SECOND_UNITS,
             second_errors);
    add_gradient(first, NET_FIRST_UNITS, second_errors, NET_SECOND_UNITS, gradient->second);
    backward(second_errors, NET_SECOND_UNITS, model->second_transposed, first, NET_FIRST_UNITS,
             first_errors);
    add_gradient(inputs, NET_INPUTS, first_errors, NET_FIRST_UNITS, gradient->first);
    backward(first_errors, NET_FIRST_UNITS, model->first_transposed, inputs, NET_SUM_INPUTS,
             sum_errors);
    add_tile_gradients(model, offset_of_colour, sum_errors);
    return points_error;
}

void model_step(Model *model, float rate) {
    const float mean_decay = 0.9F;
    const float variance_decay = 0.998F;
    const float warm_up_steps = 100;
    // Adding this keeps the averages of unused rows from becoming denormal numbers, which are slow.
    const float tiny = 1e-20F;
    model->variance_bias *= model->variance_bias > tiny ? variance_decay : 0;
    // The rate is corrected for the variance's start at zero, and rises over the first steps.
    rate *= sqrtf(1 - model->variance_bias) * fminf(1, (float)++model->steps / warm_up_steps);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const float gradient = model->gradient.all[i];
        const float mean = mean_decay * model->mean.all[i] + (1 - mean_decay) * gradient + tiny;
        const float variance = variance_decay * model->variance.all[i] +
                               (1 - variance_decay) * gradient * gradient + tiny;
        // A row of the table is used less often than a layer's weight, so it takes larger steps.
        const float own_rate = i < TABLE_SIZE ? 2 * rate : rate;
        model->weights.all[i] -= own_rate * mean / sqrtf(variance + 1e-5F);
        model->mean.all[i] = mean;
        model->variance.all[i] = variance;
        model->gradient.all[i] = 0;
    }
    update_transposes(model);
}

// Rounds to a fixed-point number with `bits` bits after the point, between -limit and limit.
static inline int32_t to_fixed(float value, int bits, int32_t limit) {
    const float scaled = value * (float)(1 << bits);
    return clamp_i32((int32_t)(scaled + copysignf(0.5F, scaled)), -limit, limit);
}

// Rounds a layer, and puts its weights in the order that NetWeights describes.
static void quantise_layer(const float *from, size_t inputs, size_t units, int16_t *weights,
                           int32_t *bias) {
    for (size_t input = 0; input < inputs; input++)
        for (size_t unit = 0; unit < units; unit++)
            weights[(input / 2 * units + unit) * 2 + input % 2] =
                (int16_t)to_fixed(from[input * units + unit], NET_WEIGHT_BITS, INT16_MAX);
    for (size_t unit = 0; unit < units; unit++)
        bias[unit] =
            to_fixed(from[inputs * units + unit], NET_WEIGHT_BITS + NET_UNIT_BITS, INT32_MAX);
}

void model_quantise(const Model *model, NetWeights *weights) {
    const FloatLayers *from = &model->weights.as;
    for (int row = 0; row < NET_TABLE_ROWS; row++)
        for (int unit = 0; unit < NET_TILE_UNITS; unit++)
            weights->table[row][unit] =
                (int16_t)to_fixed(from->table[row][unit], NET_TABLE_BITS, INT16_MAX);
    quantise_layer(from->first, NET_INPUTS, NET_FIRST_UNITS, weights->first, weights->first_bias);
    quantise_layer(from->second, NET_FIRST_UNITS, NET_SECOND_UNITS, weights->second,
                   weights->second_bias);
    quantise_layer(from->last, NET_SECOND_UNITS, NET_OUTPUTS, weights->last, weights->last_bias);
}
