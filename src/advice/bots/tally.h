// The mean of some samples, and its standard error.
#ifndef HP_ADVICE_BOTS_TALLY_H
#define HP_ADVICE_BOTS_TALLY_H

#include <math.h>
#include <stdint.h>

typedef struct {
    double value, error;
} Estimate;

// Start one zeroed. It is updated by Welford's method, which stays exact if all samples are equal.
typedef struct {
    uint64_t count;
    double mean;
    double squares; // The sum of the squared distances from the mean.
} Tally;

static inline void tally_add(Tally *tally, double sample) {
    const double distance = sample - tally->mean;
    tally->mean += distance / (double)++tally->count;
    tally->squares += distance * (sample - tally->mean);
}

// Returns the standard deviation of one sample, or 0 if there are fewer than two.
static inline double tally_deviation(const Tally *tally) {
    return tally->count > 1 ? sqrt(tally->squares / (double)(tally->count - 1)) : 0;
}

static inline double tally_error(const Tally *tally) {
    return tally->count > 1 ? tally_deviation(tally) / sqrt((double)tally->count) : 0;
}

// Returns the standard error of a share. One success and one failure are added to the trials, so
// that the error is not 0 just because all of them went the same way.
static inline double error_of_share(double share, uint64_t trials) {
    const double padded = (share * (double)trials + 1) / ((double)trials + 2);
    return sqrt(padded * (1 - padded) / ((double)trials + 2));
}

#endif
