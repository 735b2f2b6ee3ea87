#include "model.h"

#include <math.h>
#include <string.h>

#include "base/numeric.h"

typedef struct {
    alignas(64) float table[NET_TABLE_ROWS][NET_TILE_UNITS];
    // [input][unit], and then the biases as one more input
    float first[(NET_INPUTS + 1) * NET_FIRST_UNITS];
    float second[(NET_FIRST_UNITS + 1) * NET_SECOND_UNITS];
    float last[(NET_SECOND_UNITS + 1) * NET_OUTPUTS];
} Layers;

enum {
    TABLE_SIZE = NET_TABLE_ROWS * NET_TILE_UNITS,
    PARAMETER_COUNT = sizeof(Layers) / sizeof(float),
};

typedef union {
    Layers as;
    float all[PARAMETER_COUNT];
} Parameters;

struct Model {
    Parameters weights, gradient, mean, variance;
    // The layers as [unit][input], so that the backward pass also adds whole rows.
    alignas(64) float first_back[NET_FIRST_UNITS * NET_SUMS];
    float second_back[NET_SECOND_UNITS * NET_FIRST_UNITS];
    float last_back[NET_OUTPUTS * NET_SECOND_UNITS];
    float variance_bias; // the weight that the initial zero still has in `variance`
    unsigned steps;

    // The forward pass, kept for the backward one.
    alignas(64) float tile_slope[BIT_CELLS][NET_TILE_UNITS];
    TileFeatures features[BIT_COLUMNS];
    int heights[BIT_COLUMNS];
    int width;
};

static const float TILE_CEILING = (float)NET_TILE_CEILING / (1 << NET_TABLE_BITS);
static const float SUM_TO_INPUT = 1.0F / (1 << (NET_UNIT_BITS - NET_TABLE_BITS + NET_COLUMN_SHIFT));

static void transpose(const float *weights, size_t inputs, size_t units, float *back) {
    for (size_t input = 0; input < inputs; input++)
        for (size_t unit = 0; unit < units; unit++)
            back[unit * inputs + input] = weights[input * units + unit];
}

static void refresh_back(Model *model) {
    const Layers *layers = &model->weights.as;
    transpose(layers->first, NET_SUMS, NET_FIRST_UNITS, model->first_back);
    transpose(layers->second, NET_FIRST_UNITS, NET_SECOND_UNITS, model->second_back);
    transpose(layers->last, NET_SECOND_UNITS, NET_OUTPUTS, model->last_back);
}

Model *model_new(Memory *memory, Random *random) {
    Model *model = memory_alloc(memory, 1, sizeof *model);
    if (!model)
        return NULL;
    for (size_t i = 0; i < PARAMETER_COUNT; i++)
        model->weights.all[i] =
            (float)random_between(random, -1000, 1000) * (i < TABLE_SIZE ? 5e-5F : 14e-5F);
    // Every output is small at first.
    for (size_t output = 0; output < NET_OUTPUTS; output++)
        model->weights.as.last[(size_t)NET_SECOND_UNITS * NET_OUTPUTS + output] = -2;
    model->variance_bias = 1;
    refresh_back(model);
    return model;
}

// Left to vectorise the rows by itself, gcc gathers across them, at half the speed.
typedef float Floats __attribute__((vector_size(64), may_alias));

// Both rows are aligned, and `count` is a multiple of 16.
static inline void add_scaled(float *restrict to, const float *restrict row, float scale,
                              size_t count) {
#pragma GCC unroll 10
    for (size_t i = 0; i < count * sizeof(float) / sizeof(Floats); i++)
        ((Floats *)to)[i] += scale * ((const Floats *)row)[i];
}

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

static inline void add_gradient(const float *inputs, size_t input_count, const float *errors,
                                size_t units, float *gradient) {
    for (size_t input = 0; input < input_count; input++)
        add_scaled(gradient + input * units, errors, inputs[input], units);
    add_scaled(gradient + input_count * units, errors, 1, units);
}

// Inputs are rectified, so none passes an error where it is zero.
static inline void backward(const float *errors, size_t units, const float *back,
                            const float *inputs, size_t input_count, float *restrict input_errors) {
    memset(input_errors, 0, input_count * sizeof *input_errors);
    for (size_t unit = 0; unit < units; unit++)
        add_scaled(input_errors, back + unit * input_count, errors[unit], input_count);
    for (size_t input = 0; input < input_count; input++)
        input_errors[input] = inputs[input] > 0 ? input_errors[input] : 0;
}

static void sum_tiles(Model *model, const size_t *place_of_colour, float *sums) {
    size_t tile = 0;
    for (int x = 0; x < model->width; x++) {
        const TileFeatures *features = &model->features[x];
        for (int y = 0; y < model->heights[x]; y++, tile++) {
            alignas(64) float units[NET_TILE_UNITS] = {0};
            for (int f = 0; f < NET_TILE_FEATURES; f++)
                add_scaled(units, model->weights.as.table[features->row[f][y]], 1, NET_TILE_UNITS);
            rectify(units, NET_TILE_UNITS);
            for (int unit = 0; unit < NET_TILE_UNITS; unit++) {
                const bool live = (units[unit] > 0) & (units[unit] < TILE_CEILING);
                model->tile_slope[tile][unit] = live ? SUM_TO_INPUT : 0;
                units[unit] = units[unit] < TILE_CEILING ? units[unit] : TILE_CEILING;
            }
            add_scaled(sums + place_of_colour[features->colour[y]], units, SUM_TO_INPUT,
                       NET_TILE_UNITS);
        }
    }
}

static void add_tile_gradients(Model *model, const size_t *place_of_colour, const float *errors) {
    size_t tile = 0;
    for (int x = 0; x < model->width; x++) {
        const TileFeatures *features = &model->features[x];
        for (int y = 0; y < model->heights[x]; y++, tile++) {
            const float *of_colour = errors + place_of_colour[features->colour[y]];
            alignas(64) float own[NET_TILE_UNITS];
            for (int unit = 0; unit < NET_TILE_UNITS; unit++)
                own[unit] = of_colour[unit] * model->tile_slope[tile][unit];
            for (int f = 0; f < NET_TILE_FEATURES; f++)
                add_scaled(model->gradient.as.table[features->row[f][y]], own, 1, NET_TILE_UNITS);
        }
    }
}

// The cross-entropy gradient of each output, weighted by the points that depend on it.
static float output_errors(const float *totals, const Forecast *facts, const Prospects *target,
                           float *errors) {
    float outputs[NET_OUTPUTS_USED];
    for (int i = 0; i < NET_OUTPUTS_USED; i++)
        outputs[i] = (float)(1 / (1 + portable_exp(-fmaxf(-20, fminf(20, totals[i])))));
    float missed = 0;
    for (int rank = 0; rank < NET_COLOURS; rank++) {
        const float most = group_points(facts->tiles[rank]);
        if (most == 0)
            continue;
        const float error =
            outputs[rank] - fminf(1, target->points[facts->colour[rank] - 1] / most);
        // The cap keeps boards of three colours from drowning out the rest.
        errors[rank] = error * (fminf(most, 4000) + 150) / 1000;
        missed += error * most;
    }
    errors[NET_OUTPUT_CLEAR] = 0.5F * (outputs[NET_OUTPUT_CLEAR] - target->clear);
    errors[NET_OUTPUT_JOKERS] =
        2 * (outputs[NET_OUTPUT_JOKERS] - fminf(1, target->forced_removals / NET_MOST_JOKERS));
    return missed;
}

float model_learn(Model *model, hp_isa isa, const Sample *sample) {
    const Kernel *kernel = kernel_of(isa, &sample->board);
    Forecast facts;
    int16_t counts[NET_COUNTS];
    kernel->count_inputs(&sample->board, &facts, counts);
    model->width = bitboard_width(&sample->board);
    for (int x = 0; x < model->width; x++)
        model->heights[x] =
            kernel->tile_features(&sample->board, x, facts.colour[0], &model->features[x]);
    size_t place_of_colour[NET_COLOURS + 1] = {0};
    for (size_t rank = 0; rank < NET_COLOURS; rank++)
        place_of_colour[facts.colour[rank]] = rank * NET_TILE_UNITS;

    const Layers *weights = &model->weights.as;
    alignas(64) float inputs[NET_INPUTS] = {0};
    alignas(64) float first[NET_FIRST_UNITS];
    alignas(64) float second[NET_SECOND_UNITS];
    alignas(64) float last[NET_OUTPUTS];
    sum_tiles(model, place_of_colour, inputs);
    for (int i = 0; i < NET_COUNTS; i++)
        inputs[NET_SUMS + i] = (float)counts[i] / (1 << NET_UNIT_BITS);
    forward(inputs, NET_INPUTS, weights->first, NET_FIRST_UNITS, first);
    rectify(first, NET_FIRST_UNITS);
    forward(first, NET_FIRST_UNITS, weights->second, NET_SECOND_UNITS, second);
    rectify(second, NET_SECOND_UNITS);
    forward(second, NET_SECOND_UNITS, weights->last, NET_OUTPUTS, last);

    Layers *gradient = &model->gradient.as;
    alignas(64) float last_errors[NET_OUTPUTS] = {0};
    alignas(64) float second_errors[NET_SECOND_UNITS];
    alignas(64) float first_errors[NET_FIRST_UNITS];
    alignas(64) float sum_errors[NET_SUMS];
    const float missed = output_errors(last, &facts, &sample->prospects, last_errors);
    add_gradient(second, NET_SECOND_UNITS, last_errors, NET_OUTPUTS, gradient->last);
    backward(last_errors, NET_OUTPUTS_USED, model->last_back, second, NET_SECOND_UNITS,
             second_errors);
    add_gradient(first, NET_FIRST_UNITS, second_errors, NET_SECOND_UNITS, gradient->second);
    backward(second_errors, NET_SECOND_UNITS, model->second_back, first, NET_FIRST_UNITS,
             first_errors);
    add_gradient(inputs, NET_INPUTS, first_errors, NET_FIRST_UNITS, gradient->first);
    backward(first_errors, NET_FIRST_UNITS, model->first_back, inputs, NET_SUMS, sum_errors);
    add_tile_gradients(model, place_of_colour, sum_errors);
    return missed;
}

void model_step(Model *model, float rate) {
    const float mean_decay = 0.9F;
    const float variance_decay = 0.998F;
    const float warm_up_steps = 100;
    const float floor = 1e-20F; // keeps the averages of unused rows out of the slow denormals
    model->variance_bias *= model->variance_bias > floor ? variance_decay : 0;
    rate *= sqrtf(1 - model->variance_bias) * fminf(1, (float)++model->steps / warm_up_steps);
    for (int i = 0; i < PARAMETER_COUNT; i++) {
        const float gradient = model->gradient.all[i];
        const float mean = mean_decay * model->mean.all[i] + (1 - mean_decay) * gradient + floor;
        const float variance = variance_decay * model->variance.all[i] +
                               (1 - variance_decay) * gradient * gradient + floor;
        // A table row is seen less often than a layer's weight, so it learns faster.
        const float own_rate = i < TABLE_SIZE ? 2 * rate : rate;
        model->weights.all[i] -= own_rate * mean / sqrtf(variance + 1e-5F);
        model->mean.all[i] = mean;
        model->variance.all[i] = variance;
        model->gradient.all[i] = 0;
    }
    refresh_back(model);
}

static inline int32_t to_fixed(float value, int bits, int32_t most) {
    const float scaled = value * (float)(1 << bits);
    return clamp_i32((int32_t)(scaled + copysignf(0.5F, scaled)), -most, most);
}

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
    const Layers *from = &model->weights.as;
    for (int row = 0; row < NET_TABLE_ROWS; row++)
        for (int unit = 0; unit < NET_TILE_UNITS; unit++)
            weights->table[row][unit] =
                (int16_t)to_fixed(from->table[row][unit], NET_TABLE_BITS, INT16_MAX);
    quantise_layer(from->first, NET_INPUTS, NET_FIRST_UNITS, weights->first, weights->first_bias);
    quantise_layer(from->second, NET_FIRST_UNITS, NET_SECOND_UNITS, weights->second,
                   weights->second_bias);
    quantise_layer(from->last, NET_SECOND_UNITS, NET_OUTPUTS, weights->last, weights->last_bias);
}
