// Reading and comparing the lists of numbers that 3partition and sum-ordering are made of.
#ifndef HP_PROBLEMS_NUMBERS_NUMBER_LIST_H
#define HP_PROBLEMS_NUMBERS_NUMBER_LIST_H

#include "problems/problem.h"

// The state of reading one list, which may take several lines of a file.
typedef struct {
    int64_t least, most; // The range of each number. `least` is not negative.
    bool limits_sum;     // True if the sum of the numbers must not pass `most` either.
    int64_t sum;         // The sum of the numbers so far. It is kept only with `limits_sum`.
} NumberListReader;

// Adds the numbers on one line of a file to the open row. Blanks or commas separate them. Returns
// false on bad input.
bool number_list_read(NumberListReader *reader, Span line, size_t line_number, Rows *rows,
                      hp_error *error);

// Decides whether a witness has the same numbers as an instance, each as often, in any order. If it
// does not, the reason says how they differ. UNDECIDED means that memory ran out.
Decision number_list_check_same(Row of_instance, Row of_witness, Memory *memory, char *reason);

#endif
