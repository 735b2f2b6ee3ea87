// Reads a file as rows of numbers and names, however they are punctuated. Each of these gives the
// two rows [a, b] and [b, c]:
//
//     a b        "a";"b";        [["a", "b"], ["b", "c"]]        a -- b -- c
//     b c        "b";"c";        (a, b) (b, c)                   a b, b c
//
// Data in brackets after a row, such as {'weight': 3}, is dropped, and so is the frame of a
// Graphviz file. A name needs no quotes for its blanks if commas, semicolons or tabs part the row.
#ifndef HP_PROBLEMS_FIELD_TABLE_H
#define HP_PROBLEMS_FIELD_TABLE_H

#include "problems/problem.h"

// A field that is a whole number from 0 is that number. Any other field is negative, and is minus
// the number of its text in the table's `names`.
typedef int64_t Field;

// How a row was written.
typedef struct {
    size_t line;              // The line of the file where it starts.
    size_t empty_rows_before; // The empty lines or brackets since the row before.
    // The index of the first field that may follow an empty cell which is not listed, or SIZE_MAX.
    // Extra separators at the start of a line, or two tabs, may be such a cell or mere spacing.
    size_t first_shifted_field;
    unsigned gaps; // All that stands between its words (see tokens.h).
    bool has_key;  // True if a colon or an equals sign follows its first field.
    bool is_in_brackets;
    bool is_indented;   // True if a comma, a semicolon, a tab or an indent stands before it.
    bool is_whole_line; // True if no other row shares its line.
} RowSpelling;

typedef struct {
    Rows rows;
    RowSpelling *spellings; // There is one for each row.
    size_t spelling_capacity;
    size_t empty_rows_after; // The empty lines or brackets after the last row.
    NameSet names;
    bool is_graphviz;
} FieldTable;

// Reads all the lines. `comment_marks` is that of tokens_open. Free the table even after a failure.
bool field_table_read(FieldTable *table, Lines lines, const char *comment_marks, Memory *memory,
                      hp_error *error);
void field_table_free(FieldTable *table);

// Returns the text of a field, or an empty span if it is a whole number from 0 or an empty cell.
Span field_name(const FieldTable *table, Field field);
// Returns true for any number, such as 3, -3 or 0.5.
bool field_is_number(const FieldTable *table, Field field);
// Returns true if any field of the row is a number.
bool row_has_number(const FieldTable *table, size_t row);
// Returns the field in quotes, as `quote` does.
Quoted field_quote(const FieldTable *table, Field field);

#endif
