// A puzzle ends at a line "---", or where the header of the next one starts, as it does when files
// are joined with `cat`. Boards without a header may also have a blank line between them.
//
// Each of those may be a part of one board too, and the game is not known yet. So this splits only
// where the text leaves no doubt. The reader of boards refuses a board that may still be two.
#include "format/split.h"

#include <assert.h>
#include <string.h>

#include "base/numeric.h"
#include "format/header_lines.h"

// ---- Telling rows from other lines

// Returns the number of cells in the line, if it is a row that is written in one of the usual ways.
static size_t count_cells(Span line) {
    size_t separators = 0;
    for (size_t i = 0; i < line.length; i++)
        separators += line.start[i] == ',' || line.start[i] == ';';
    const size_t words = span_count_words(line);
    return separators > 0 ? separators + 1 : words > 1 ? words : line.length;
}

static bool is_dashes(Span line) {
    return span_is(without_padding(line), "---");
}

static bool only_comments(Lines lines) {
    for (Span line; lines_next(&lines, &line);)
        if (!may_be_comment(line) || !(is_sentence(line) || line.length == 1))
            return false;
    return true;
}

// The first rows of a text, up to the blank line or "---" after them.
typedef struct {
    size_t rows;   // This many of them may be rows.
    Span last_row; // It is empty if there is none.
    bool has_dash; // True if a row holds a dash, which may be the mark for an empty cell.
} LineBlock;

static LineBlock measure_block(Lines lines) {
    LineBlock block = {0};
    Span line;
    for (bool goes_on = lines_next(&lines, &line); goes_on && !is_dashes(line);) {
        if (!is_sentence(line)) {
            block.rows++;
            block.last_row = line;
            block.has_dash |= span_contains(line, '-');
        }
        const size_t number = lines.number;
        goes_on = lines_next(&lines, &line) && (block.rows == 0 || lines.number == number + 1);
    }
    return block;
}

// ---- Where a puzzle ends

// What has been seen of the puzzle so far.
typedef struct {
    SplitOptions options;
    bool has_keys;
    bool is_in_header; // True from the first key until the rows begin.
    size_t row_count;  // The number of lines since the header, or since the start if there is none.
    Lines block;       // This is where the lines since the last blank line or "---" start.
    Span last_line;    // This is the last line that was neither a key nor a comment.
    Lines comments;    // This is where the comments after that line start, if there are any.
    bool has_comments;
    bool has_name;   // True if a key has given the name.
    Span first_line; // This is the line with which the puzzle starts.
} PuzzleScan;

static LineBlock measure_last_block(const PuzzleScan *scan) {
    Lines lines = scan->block;
    const char *end = scan->last_line.start + scan->last_line.length;
    lines.rest.length = end > lines.rest.start ? (size_t)(end - lines.rest.start) : 0;
    return measure_block(lines);
}

static bool dashes_part_boards(const PuzzleScan *scan, Lines after) {
    const LineBlock above = measure_last_block(scan);
    const LineBlock below = above.rows > 0 ? measure_block(after) : above;
    if (below.rows == 0)
        return false;
    // Beside rows of three characters, the dashes may be a row too, or a rule between two rows.
    if (above.last_row.length == 3 || below.last_row.length == 3)
        return above.rows > 1 && below.rows > 1 && !above.has_dash && !below.has_dash;
    return (above.rows > 1 && below.rows > 1) ||
           (count_cells(above.last_row) < above.last_row.length &&
            count_cells(below.last_row) < below.last_row.length);
}

// Two boards of one width and different heights may be one board with a stray blank line.
static bool blank_line_parts_boards(const PuzzleScan *scan, Lines after) {
    const size_t height = scan->options.height;
    // A line of as many spaces as a row has characters may be a row of empty cells.
    Span blank;
    if (lines_next_raw(&after, &blank) && blank.length >= scan->last_line.length)
        return false;
    const LineBlock above = measure_last_block(scan);
    if (above.rows < (height > 0 ? height : 2) || span_ends_with(above.last_row, "],"))
        return false;
    const LineBlock below = measure_block(after);
    return height > 0
               ? below.rows >= height
               : below.rows > 1 && (above.rows == below.rows ||
                                    count_cells(above.last_row) != count_cells(below.last_row));
}

static bool is_name_key(Span name) {
    return span_is_among(name, "name title");
}

// A file that does not end in a line end leaves its last row on one line with the first key of the
// next file. Returns where that key starts, or NULL if the line is not like that.
static const char *find_joined_key(const PuzzleScan *scan, Span line) {
    static const char *const FIRST_KEYS[] = {"game", "name", "title"};
    if (!scan->has_keys || scan->is_in_header || !span_contains(line, ':'))
        return NULL;
    const Span before = span_take_until(&line, ':');
    for (size_t i = 0; i < COUNT_OF(FIRST_KEYS); i++) {
        if (!span_ends_with(before, FIRST_KEYS[i]))
            continue;
        const Span row = {before.start, before.length - strlen(FIRST_KEYS[i])};
        if (row.length > 0 &&
            !(may_be_comment(row) && (span_ends_with(row, " ") || is_sentence(row))))
            return row.start + row.length;
    }
    return NULL;
}

// Returns true if a new header starts with this key, which is the first line of `lines`.
static bool starts_header(Span name, Lines lines) {
    bool is_padded = false;
    return is_name_key(name) || find_board_line(lines, 0, &is_padded);
}

// Returns true if the line is a heading like the puzzle's own, as "Level 2" is like "Level 1", and
// has rows on both sides. A data frame's heading is ",0,1" and so on.
static bool repeats_heading(const PuzzleScan *scan, Span line, Lines from) {
    if (scan->has_keys)
        return false;
    Span first = scan->first_line;
    Span rest = line;
    const bool is_alike =
        span_equal(span_take_word(&rest), span_take_word(&first)) &&
        (span_starts_with(line, ",0,1") || (is_sentence(line) && is_sentence(scan->first_line)));
    return is_alike && measure_last_block(scan).rows > 1 && measure_block(from).rows > 1;
}

// Returns true if the line, which is the first of `from`, begins another puzzle.
static bool starts_next_puzzle(const PuzzleScan *scan, Span line, Lines from,
                               bool follows_blank_line) {
    Span name;
    Span value;
    const bool is_key = split_key(without_padding(line), &name, &value);
    // What stood between two names and seemed to be comments were rows that start with "#".
    if (scan->row_count == 0)
        return is_key && is_name_key(name) && scan->has_name && scan->has_comments;
    // Lines above the first key are a title, unless they are rows.
    if (is_key)
        return (scan->has_keys || measure_last_block(scan).rows > 1) && starts_header(name, from);
    if (!may_be_comment(line) && scan->options.is_whole_puzzle(line))
        return true;
    if (span_ends_with(scan->last_line, "]]") && span_starts_with(line, "[["))
        return true;
    return repeats_heading(scan, line, from) ||
           (follows_blank_line && !scan->has_keys && blank_line_parts_boards(scan, from));
}

// Returns true if a line "---", which stands before `after`, ends the puzzle.
static bool dashes_end_puzzle(const PuzzleScan *scan, Lines after) {
    const bool may_be_last_row = scan->last_line.length == 3 && measure_last_block(scan).has_dash;
    return key_follows(after) || (only_comments(after) && !may_be_last_row) ||
           (scan->row_count > 0 && dashes_part_boards(scan, after));
}

// A line that starts with "#" is a row if it is as long as the row before it.
static bool is_comment_line(const PuzzleScan *scan, Span line) {
    if (!may_be_comment(line))
        return false;
    if (is_sentence(line) || scan->is_in_header || (scan->has_comments && scan->has_keys))
        return true;
    return scan->row_count > 0 && !is_sentence(scan->last_line) &&
           count_cells(line) != count_cells(scan->last_line);
}

static void note_line(PuzzleScan *scan, Span line, Lines from) {
    Span name;
    Span value;
    if (split_key(without_padding(line), &name, &value) &&
        (scan->is_in_header || !scan->has_keys)) {
        *scan = (PuzzleScan){.options = scan->options,
                             .has_keys = true,
                             .is_in_header = !span_is(name, "board"),
                             .has_name = scan->has_name || is_name_key(name),
                             .first_line = scan->first_line};
        return;
    }
    const bool is_comment = is_comment_line(scan, line);
    if (is_comment && !scan->has_comments)
        scan->comments = from;
    scan->has_comments = is_comment;
    if (is_comment || without_padding(line).length == 0)
        return;
    if (scan->row_count++ == 0)
        scan->block = from;
    scan->is_in_header = false;
    scan->last_line = line;
}

bool split_puzzle(Lines *file, SplitOptions options, Lines *puzzle) {
    PuzzleScan scan = {.options = options};
    bool follows_dashes = false;
    // The puzzle keeps the blank lines at its end, since a line of tabs may be a row.
    const char *end = NULL;
    Lines from = *puzzle = *file;
    for (Span line; !end && lines_next(file, &line); from = *file) {
        const bool follows_blank_line = file->number > from.number + 1;
        if ((end = find_joined_key(&scan, line))) {
            *file =
                (Lines){span_after(from.rest, (size_t)(end - from.rest.start)), file->number - 1};
        } else if (is_dashes(line) && dashes_end_puzzle(&scan, *file)) {
            // Comments after the last separator are not another puzzle.
            if (only_comments(*file))
                file->rest = span_after(file->rest, file->rest.length);
            if (scan.first_line.start)
                end = line.start;
            else
                *puzzle = *file; // A separator above the puzzle is skipped.
        } else if (starts_next_puzzle(&scan, line, from, follows_blank_line)) {
            *file =
                scan.has_comments && scan.row_count > 0 && key_follows(from) ? scan.comments : from;
            end = file->rest.start;
        } else {
            if (follows_blank_line || follows_dashes)
                scan.block = from;
            note_line(&scan, line, from);
            follows_dashes = is_dashes(line);
            scan.first_line = scan.first_line.start ? scan.first_line : line;
        }
    }
    assert(!end || end > puzzle->rest.start);
    if (end)
        puzzle->rest.length = (size_t)(end - puzzle->rest.start);
    return scan.first_line.start != NULL;
}
