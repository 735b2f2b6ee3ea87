// Trains the SameGame net by self-play on random boards. Given only a purpose and a path, it writes
// the shipped weights for that purpose.
//
// The integer net plays games, whose positions go into a replay buffer. The floating-point model
// learns from random samples of that buffer, and every few games it is rounded to become the net.
#include <errno.h>
#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numeric.h"
#include "model.h"
#include "search/cpu.h"
#include "self_play.h"

enum {
    SHIPPED_SEED = 1,
    GAMES_PER_UPDATE = 8, // The weights that play are renewed after this many games.
    REPLAY_SAMPLES = 300000,
    WARM_UP_SAMPLES = 20000, // Learning stays this many samples behind the games.
    BATCH_SIZE = 512,
    REPORTS = 10, // The number of progress reports in a whole training.
};

static const struct {
    const char *name;
    uint64_t shipped_games;
} PURPOSES[] = {[NET_FOR_FEW_COLOURS] = {"few_colours", 200000},
                [NET_FOR_MANY_COLOURS] = {"many_colours", 14000},
                [NET_FOR_CLEARING] = {"clearing", 12000}};

// The learning rate falls in a straight line from the first to the last game.
static const float FIRST_LEARNING_RATE = 0.0012F;
static const float LAST_LEARNING_RATE = 0.00003F;

typedef struct {
    hp_isa isa;
    Random random;
    Model *model;
    SelfPlay *play;
    NetWeights *weights;
    ReplayBuffer replay;
    size_t samples_learned;
} Trainer;

// Sums over the games and samples since the last report.
typedef struct {
    double games, points, samples, squared_error;
} ReportTotals;

static void learn_batch(Trainer *trainer, float rate, ReportTotals *totals) {
    const uint32_t held = (uint32_t)min_size(trainer->replay.added, trainer->replay.capacity);
    assert(held > 0);
    // The samples are gathered first, so that their cache misses overlap.
    static TrainingSample batch[BATCH_SIZE];
    for (int i = 0; i < BATCH_SIZE; i++)
        batch[i] = trainer->replay.samples[random_below(&trainer->random, held)];
    for (int i = 0; i < BATCH_SIZE; i++) {
        const double error = model_learn(trainer->model, trainer->isa, &batch[i]);
        totals->squared_error += error * error;
    }
    totals->samples += BATCH_SIZE;
    trainer->samples_learned += BATCH_SIZE;
    model_step(trainer->model, rate);
}

static void train(Trainer *trainer, uint64_t games) {
    ReportTotals totals = {0};
    for (uint64_t game = 1; game <= games; game++) {
        if (game % GAMES_PER_UPDATE == 1) {
            model_quantise(trainer->model, trainer->weights);
            self_play_set_weights(trainer->play, trainer->weights);
        }
        totals.points += self_play_game(trainer->play, &trainer->random, &trainer->replay);
        totals.games++;
        const float rate = FIRST_LEARNING_RATE +
                           (LAST_LEARNING_RATE - FIRST_LEARNING_RATE) * (float)game / (float)games;
        // On average, each sample is learned from once.
        while (game % GAMES_PER_UPDATE == 0 &&
               trainer->samples_learned + WARM_UP_SAMPLES < trainer->replay.added)
            learn_batch(trainer, rate, &totals);
        if (game * REPORTS % games < REPORTS) {
            fprintf(stderr, "%8llu games, %5.1f M samples: %5.0f points a game, error %4.0f\n",
                    (unsigned long long)game, (double)trainer->samples_learned / 1e6,
                    totals.points / totals.games,
                    sqrt(totals.squared_error / fmax(1, totals.samples)));
            totals = (ReportTotals){0};
        }
    }
    model_quantise(trainer->model, trainer->weights);
}

// Returns false unless the whole text is a decimal number that fits in 64 bits.
static bool read_number(const char *text, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0;
}

typedef struct {
    uint64_t seed, games;
    NetPurpose purpose;
    const char *path;
} TrainerOptions;

// Returns false if an option is wrong, or unless a purpose and a path are given.
static bool read_options(int argc, char **argv, TrainerOptions *chosen) {
    *chosen = (TrainerOptions){.seed = SHIPPED_SEED};
    const struct option options[] = {{"seed", required_argument, NULL, 's'},
                                     {"games", required_argument, NULL, 'g'},
                                     {NULL, 0, NULL, 0}};
    for (;;) {
        const int flag = getopt_long(argc, argv, "", options, NULL);
        if (flag == -1)
            break;
        if (flag == '?' || !read_number(optarg, flag == 's' ? &chosen->seed : &chosen->games))
            return false;
    }
    for (size_t purpose = 0; optind == argc - 2 && purpose < COUNT_OF(PURPOSES); purpose++) {
        if (strcmp(argv[optind], PURPOSES[purpose].name) != 0)
            continue;
        chosen->purpose = (NetPurpose)purpose;
        chosen->games = chosen->games > 0 ? chosen->games : PURPOSES[purpose].shipped_games;
        chosen->path = argv[optind + 1];
    }
    return chosen->path != NULL;
}

// Writes the weights. If that fails, it prints the reason and returns false.
static bool save(const NetWeights *weights, const char *path) {
    FILE *file = fopen(path, "wb");
    const bool written = file && fwrite(weights, sizeof *weights, 1, file) == 1;
    if (file && fclose(file) == 0 && written)
        return true;
    fprintf(stderr, "cannot write %s: %s\n", path, strerror(errno));
    return false;
}

int main(int argc, char **argv) {
    TrainerOptions options;
    if (!read_options(argc, argv, &options)) {
        fprintf(stderr, "usage: %s [--seed N] [--games N] few_colours|many_colours|clearing FILE\n",
                argv[0]);
        return EXIT_FAILURE;
    }
    Memory memory = {0};
    Trainer trainer = {.isa = cpu_best_isa(), .random = random_stream(options.seed, 0)};
    trainer.model = model_new(&memory, &trainer.random);
    trainer.play = self_play_new(&memory, trainer.isa, options.purpose);
    trainer.weights = memory_alloc(&memory, 1, sizeof *trainer.weights);
    trainer.replay =
        (ReplayBuffer){.samples = memory_alloc(&memory, REPLAY_SAMPLES, sizeof(TrainingSample)),
                       .capacity = REPLAY_SAMPLES};
    bool done = trainer.model && trainer.play && trainer.weights && trainer.replay.samples;
    if (done) {
        train(&trainer, options.games);
        done = save(trainer.weights, options.path);
    } else {
        fprintf(stderr, "out of memory\n");
    }
    memory_free(trainer.replay.samples);
    memory_free(trainer.weights);
    memory_free(trainer.play);
    memory_free(trainer.model);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
