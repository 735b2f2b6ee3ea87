#include "text/missing_value.h"

#include "base/numeric.h"

bool is_missing_value(Span cell) {
    return cell.length > 1 && !is_digit(cell.start[0]) &&
           span_is_among(cell, "none null nil nan na n/a #n/a <na> np.nan undefined empty");
}

bool starts_with_formula_error(Span text) {
    static const char *const ERRORS[] = {"#N/A",  "#REF!",  "#DIV/0!", "#VALUE!", "#NAME?",
                                         "#NUM!", "#NULL!", "#SPILL!", "#CALC!",  "#ERROR!"};
    for (size_t i = 0; i < COUNT_OF(ERRORS); i++)
        if (span_starts_with(text, ERRORS[i]))
            return true;
    return false;
}
