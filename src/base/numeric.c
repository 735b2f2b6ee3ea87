#include "base/numeric.h"

#include <assert.h>

double portable_exp(double x) {
    const double small = x / 4096;
    double power = 1 + small * (1 + small * (0.5 + small / 6));
    for (int squarings = 0; squarings < 12; squarings++)
        power *= power;
    return power;
}

double portable_log(double x) {
    assert(x > 0);
    const double log_of_two = 0.6931471805599453;
    int exponent = 0;
    for (; x >= 2; exponent++)
        x /= 2;
    for (; x < 1; exponent--)
        x *= 2;
    // log x = 2 atanh((x - 1) / (x + 1))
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
