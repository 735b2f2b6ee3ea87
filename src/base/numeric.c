#include "base/numeric.h"

double portable_exp(double x) {
    // Four terms of the Taylor series give exp(x / 2^12), and squaring that 12 times gives exp(x).
    const double small = x / 4096;
    double power = 1 + small * (1 + small * (0.5 + small / 6));
    for (int squarings = 0; squarings < 12; squarings++)
        power *= power;
    return power;
}

double portable_log(double x) {
    assert(x > 0);
    const double log_of_two = 0.6931471805599453;
    // Powers of two are taken out until 1 <= x < 2, where the series below converges fast.
    int exponent = 0;
    for (; x >= 2; exponent++)
        x /= 2;
    for (; x < 1; exponent--)
        x *= 2;
    // With r = (x - 1) / (x + 1), log x is 2 (r + r^3 / 3 + r^5 / 5 + ...). Since r is below 1 / 3,
    // ten terms give about ten digits.
    const double ratio = (x - 1) / (x + 1);
    double term = ratio;
    double sum = 0;
    for (int odd = 1; odd < 20; odd += 2) {
        sum += term / odd;
        term *= ratio * ratio;
    }
    return 2 * sum + exponent * log_of_two;
}

double portable_pow(double x, double exponent) {
    return portable_exp(exponent * portable_log(x));
}
