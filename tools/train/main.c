// Trains the SameGame net on random boards. With no options it writes the shipped weights.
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
    SHIPPED_GAMES = 200000,
    GAMES_PER_ROUND = 8, // between two updates of the weights that play
    REPLAY_SAMPLES = 300000,
    WARM_UP_SAMPLES = 20000,
    BATCH = 512,
    REPORTS = 10,
};

static const float FIRST_RATE = 0.0012F;
static const float LAST_RATE = 0.00003F;

typedef struct {
    hp_isa isa;
    Random random;
    Model *model;
    SelfPlay *play;
    NetWeights *weights;
    Replay replay;
    size_t learned; // samples
} Trainer;

// Since the last report.
typedef struct {
    double games, points, samples, squared_error;
} Tally;

static void learn_batch(Trainer *trainer, float rate, Tally *tally) {
    const uint32_t held = (uint32_t)min_size(trainer->replay.added, trainer->replay.capacity);
    static Sample batch[BATCH]; // gathered first, so that the cache misses overlap
    for (int i = 0; i < BATCH; i++)
        batch[i] = trainer->replay.samples[random_below(&trainer->random, held)];
    for (int i = 0; i < BATCH; i++) {
        const double error = model_learn(trainer->model, trainer->isa, &batch[i]);
        tally->squared_error += error * error;
    }
    tally->samples += BATCH;
    trainer->learned += BATCH;
    model_step(trainer->model, rate);
}

static void train(Trainer *trainer, uint64_t games) {
    Tally tally = {0};
    for (uint64_t game = 1; game <= games; game++) {
        if (game % GAMES_PER_ROUND == 1) {
            model_quantise(trainer->model, trainer->weights);
            self_play_use(trainer->play, trainer->weights);
        }
        tally.points += self_play_game(trainer->play, &trainer->random, &trainer->replay);
        tally.games++;
        const float rate = FIRST_RATE + (LAST_RATE - FIRST_RATE) * (float)game / (float)games;
        while (game % GAMES_PER_ROUND == 0 &&
               trainer->learned + WARM_UP_SAMPLES < trainer->replay.added)
            learn_batch(trainer, rate, &tally);
        if (game * REPORTS % games < REPORTS) {
            fprintf(stderr, "%8llu games, %5.1f M samples: %5.0f points a game, error %4.0f\n",
                    (unsigned long long)game, (double)trainer->learned / 1e6,
                    tally.points / tally.games, sqrt(tally.squared_error / fmax(1, tally.samples)));
            tally = (Tally){0};
        }
    }
    model_quantise(trainer->model, trainer->weights);
}

static bool read_number(const char *text, uint64_t *number) {
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return text[0] >= '0' && text[0] <= '9' && *end == '\0' && errno == 0;
}

static bool read_options(int argc, char **argv, uint64_t *seed, uint64_t *games) {
    const struct option options[] = {{"seed", required_argument, NULL, 's'},
                                     {"games", required_argument, NULL, 'g'},
                                     {NULL, 0, NULL, 0}};
    for (int flag = 0; (flag = getopt_long(argc, argv, "", options, NULL)) != -1;)
        if (flag == '?' || !read_number(optarg, flag == 's' ? seed : games))
            return false;
    return optind == argc - 1;
}

static bool save(const NetWeights *weights, const char *path) {
    FILE *file = fopen(path, "wb");
    const bool written = file && fwrite(weights, sizeof *weights, 1, file) == 1;
    if (file && fclose(file) == 0 && written)
        return true;
    fprintf(stderr, "cannot write %s: %s\n", path, strerror(errno));
    return false;
}

int main(int argc, char **argv) {
    uint64_t seed = SHIPPED_SEED;
    uint64_t games = SHIPPED_GAMES;
    if (!read_options(argc, argv, &seed, &games)) {
        fprintf(stderr, "usage: %s [--seed %d] [--games %d] WEIGHTS.bin\n", argv[0], SHIPPED_SEED,
                SHIPPED_GAMES);
        return EXIT_FAILURE;
    }
    Memory memory = {0};
    Trainer trainer = {.isa = cpu_best_isa(), .random = random_stream(seed, 0)};
    trainer.model = model_new(&memory, &trainer.random);
    trainer.play = self_play_new(&memory, trainer.isa);
    trainer.weights = memory_alloc(&memory, 1, sizeof *trainer.weights);
    trainer.replay =
        (Replay){memory_alloc(&memory, REPLAY_SAMPLES, sizeof(Sample)), REPLAY_SAMPLES, 0};
    bool done = trainer.model && trainer.play && trainer.weights && trainer.replay.samples;
    if (done) {
        train(&trainer, games);
        done = save(trainer.weights, argv[optind]);
    } else {
        fprintf(stderr, "out of memory\n");
    }
    memory_free(trainer.replay.samples);
    memory_free(trainer.weights);
    memory_free(trainer.play);
    memory_free(trainer.model);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
