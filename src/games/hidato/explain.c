// One deduction at a time, the simplest first, each with its reason in words.
#include <string.h>

#include "games/hidato/solver/deduce.h"

typedef struct {
    Course course;
    State *state, *trial;
    int32_t *cells; // the board so far
    const MoveList *win;
    Meter *meter;

    // The step being found
    int32_t slot, bit;
    Text reason;
} Lesson;

static int32_t number_of(const Lesson *lesson) {
    return lesson->course.numbers[lesson->slot];
}

static void add_placed(Lesson *lesson, int32_t slot) {
    const Course *course = &lesson->course;
    const Cell cell = course_cell(course, course->clue_bits[course->numbers[slot]]);
    text_printf(&lesson->reason, "%d at %d,%d", course->numbers[slot], cell.x, cell.y);
}

// The slot of the nearest number on the board in this direction, or NOWHERE.
static int32_t nearest_placed(const Lesson *lesson, int32_t direction) {
    const Course *course = &lesson->course;
    int32_t slot = lesson->slot;
    while (slot >= 0 && slot < course->slots && course->clue_bits[course->numbers[slot]] == NOWHERE)
        slot += direction;
    return slot < course->slots ? slot : NOWHERE;
}

static void describe_only_place(Lesson *lesson, Level level) {
    Text *reason = &lesson->reason;
    const int32_t ends[] = {nearest_placed(lesson, -1), nearest_placed(lesson, 1)};
    text_add(reason, level == LEVEL_HARD ? "apart from dead ends, " : "");
    text_add(reason, "this is the only free cell");
    const char *joint = " that ";
    for (size_t i = 0; i < 2; i++) {
        const int32_t steps = abs(ends[i] - lesson->slot);
        if (ends[i] == NOWHERE || (level == LEVEL_EASY && steps > 1))
            continue;
        text_printf(reason, steps == 1 ? "%stouches " : "%slies %d steps from ", joint, steps);
        add_placed(lesson, ends[i]);
        joint = " and ";
    }
}

static bool find_only_place(Lesson *lesson, Level level) {
    const Course *course = &lesson->course;
    deduce_narrow(course, lesson->state, level);
    for (int32_t i = 0; i < lesson->state->open_count; i++) {
        lesson->slot = state_open_slots(course, lesson->state)[i];
        const Word *cells = state_cells(course, lesson->state, lesson->slot);
        if (set_count(course, cells, 2) == 1) {
            lesson->bit = set_next(course, cells, 0);
            describe_only_place(lesson, level);
            return true;
        }
    }
    return false;
}

static bool find_only_number(Lesson *lesson) {
    const Course *course = &lesson->course;
    const State *state = lesson->state;
    const Word *free_cells = state_free_cells(state);
    for (int32_t bit = set_next(course, free_cells, 0); bit != NOWHERE;
         bit = set_next(course, free_cells, bit + 1)) {
        int claims = 0;
        for (int32_t i = 0; i < state->open_count && claims < 2; i++) {
            if (set_has(state_cells(course, state, state_open_slots(course, state)[i]), bit)) {
                lesson->slot = state_open_slots(course, state)[i];
                claims++;
            }
        }
        if (claims == 1) {
            lesson->bit = bit;
            text_add(&lesson->reason,
                     "this cell must be filled, and no other number can pass through it");
            return true;
        }
    }
    return false;
}

static int32_t bit_in_win(const Lesson *lesson) {
    const Cell cell = moves_get(lesson->win, (size_t)number_of(lesson) - 1).cells[0];
    return lesson->course.bit_of[hidato_index(lesson->course.setup, cell)];
}

static bool refutes_other_places(Lesson *lesson) {
    const Course *course = &lesson->course;
    const Word *cells = state_cells(course, lesson->state, lesson->slot);
    lesson->reason.length = 0;
    for (int32_t bit = set_next(course, cells, 0); bit != NOWHERE;
         bit = set_next(course, cells, bit + 1)) {
        if (bit == lesson->bit)
            continue;
        if (!deduce_refutes(course, lesson->state, lesson->slot, bit, lesson->trial))
            return false;
        const Cell cell = course_cell(course, bit);
        const int32_t stranded = lesson->trial->failed_slot;
        text_printf(&lesson->reason, "%sat %d,%d, it would end up leaving ",
                    lesson->reason.length > 0 ? "; " : "", cell.x, cell.y);
        if (stranded == NOWHERE)
            text_add(&lesson->reason, "a cell that no number can fill");
        else if (stranded == lesson->slot)
            text_add(&lesson->reason, "no way on");
        else
            text_printf(&lesson->reason, "no good place for %d", course->numbers[stranded]);
    }
    return true;
}

// Takes the number with the fewest places whose others all fail; or else just the one with the
// fewest.
static bool find_by_trial(Lesson *lesson) {
    const Course *course = &lesson->course;
    const int32_t *open = state_open_slots(course, lesson->state);
    for (int32_t places = 2; places <= MOST_PLACES_TO_TRY; places++) {
        for (int32_t i = 0; i < lesson->state->open_count && meter_spend(lesson->meter, 0); i++) {
            lesson->slot = open[i];
            lesson->bit = bit_in_win(lesson);
            if (set_count(course, state_cells(course, lesson->state, open[i]), places + 1) ==
                    places &&
                refutes_other_places(lesson))
                return true;
        }
    }
    lesson->reason.length = 0;
    int32_t fewest = INT32_MAX;
    for (int32_t i = 0; i < lesson->state->open_count; i++) {
        const int32_t places =
            set_count(course, state_cells(course, lesson->state, open[i]), fewest);
        lesson->slot = places < fewest ? open[i] : lesson->slot;
        fewest = places;
    }
    lesson->bit = bit_in_win(lesson);
    text_printf(
        &lesson->reason,
        "no short deduction is left; of its %d places, a search finds a solution with this one",
        fewest);
    return false;
}

// Returns the name of the rule.
static const char *find_step(Lesson *lesson) {
    if (find_only_place(lesson, LEVEL_EASY))
        return "touching";
    if (find_only_place(lesson, LEVEL_MEDIUM))
        return "reach";
    if (find_only_place(lesson, LEVEL_HARD))
        return "dead-end";
    if (find_only_number(lesson))
        return "only-number";
    return find_by_trial(lesson) ? "trial" : "search";
}

static bool teach(Lesson *lesson, StepSink *steps) {
    Course *course = &lesson->course;
    for (bool going = true; going;) {
        char reason[HP_MESSAGE_SIZE];
        lesson->reason = text_in_buffer(reason, sizeof reason);
        course_load(course, lesson->cells);
        course_start(course, lesson->state);
        if (lesson->state->open_count == 0)
            break;
        const char *rule = find_step(lesson);
        if (!meter_spend(lesson->meter, 1))
            return false;
        const Cell cell = course_cell(course, lesson->bit);
        lesson->cells[course->index_of[lesson->bit]] = number_of(lesson);
        going = steps->take(steps, (Move){&cell, 1, number_of(lesson)}, rule, reason);
    }
    return true;
}

bool hidato_explain(const Setup *base, const void *bytes, const MoveList *win, StepSink *steps,
                    Meter *meter) {
    const HidatoPosition *position = bytes;
    Memory *memory = meter->run->memory;
    Lesson lesson = {.win = win,
                     .meter = meter,
                     .cells = memory_alloc(memory, grid_area(base->grid), sizeof(int32_t))};
    if (lesson.cells && course_open(&lesson.course, hidato_setup(base), memory)) {
        course_load(&lesson.course,
                    memcpy(lesson.cells, position->data, grid_area(base->grid) * sizeof(int32_t)));
        lesson.state = memory_alloc(memory, 1, lesson.course.state_size);
        lesson.trial = memory_alloc(memory, 1, lesson.course.state_size);
    }
    const bool taught = lesson.state && lesson.trial && teach(&lesson, steps);
    memory_free(lesson.cells);
    memory_free(lesson.state);
    memory_free(lesson.trial);
    course_close(&lesson.course);
    return taught;
}
