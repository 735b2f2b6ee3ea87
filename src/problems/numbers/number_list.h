// Reading and comparing the lists of numbers that 3partition and sum-ordering are made of.
#ifndef HP_PROBLEMS_NUMBERS_NUMBER_LIST_H
#define HP_PROBLEMS_NUMBERS_NUMBER_LIST_H

#include "problems/problem.h"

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

// Decides whether a witness has the same numbers as an instance, each as often, in any order. If it
// does not, the reason says how they differ. UNDECIDED means that memory ran out.
Decision number_list_check_same(Row of_instance, Row of_witness, Memory *memory, char *reason);

#endif
