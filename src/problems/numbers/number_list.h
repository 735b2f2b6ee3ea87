// Reading and comparing the lists of numbers that 3partition and sum-ordering are made of.
#ifndef HP_PROBLEMS_NUMBERS_NUMBER_LIST_H
#define HP_PROBLEMS_NUMBERS_NUMBER_LIST_H

#include "problems/problem.h"

// The rows of an instance. Only sum-ordering has the second.
enum { ROW_OF_NUMBERS, ROW_OF_TARGETS };

// With "plain", every number stands for itself. With "thousands", "1,200", "1.200" and "1 200" are
// each one number. With "numbered", the first number of each line only counts the lines.
#define NUMBER_LIST_FORMATS "plain, thousands, numbered"

typedef struct {
    Tokens tokens;
    hp_error *error;
    unsigned thousands_gap;    // The gap that separates thousands and not numbers, or 0.
    bool has_dotted_thousands; // True if "1.200" is 1200.
    bool has_row_numbers;      // True if the first number of each line only counts the lines.
    int64_t sum;               // The sum of the numbers that were read with `limits_sum`.
} NumberListReader;

// Starts reading the rest of the file, which it takes from the parser. It fails if the user chose
// no format, and the numbers could well be read in two ways.
bool number_list_open(NumberListReader *reader, InstanceParser *parser, hp_error *error);

// What the numbers of a list may be.
typedef struct {
    int64_t least, most; // The range of each number. `least` is not negative.
    bool limits_sum;     // True if the sum of the numbers must not pass `most` either.
} NumberRange;

// Adds numbers to the open row, until the file ends or the next word starts with a letter. Returns
// false on bad input.
bool number_list_read(NumberListReader *reader, NumberRange range, Rows *rows);

// The check_form of an instance whose first row is its numbers. The witness must have the same
// numbers, each as often, in any order.
Decision number_list_check_form(const Instance *instance, const Witness *witness, char *reason);

#endif
