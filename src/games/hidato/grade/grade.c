#include "games/hidato/grade/grade.h"

#include "base/numeric.h"

enum {
    MOST_OPEN = 3, // More open steps than this make none of them easier to find.
    WORK_UNIT = 6, // It is a multiple of each count of open steps, so that all work is whole.
};

static const struct {
    int32_t level, work;
} RULES[] = {
    [RULE_TOUCHING] = {LEVEL_EASY, 1}, [RULE_REACH] = {LEVEL_MEDIUM, 4},
    [RULE_DEAD_END] = {LEVEL_HARD, 8}, [RULE_ONLY_NUMBER] = {LEVEL_HARD, 8},
    [RULE_TRIAL] = {LEVEL_EXPERT, 24}, [RULE_SEARCH] = {LEVEL_EXPERT + 1, 72},
};

// `usual_work` is that of 100 cells in a usual puzzle of the level, which gets the middle grade.
static const struct {
    const char *name;
    int64_t usual_work;
} LEVELS[] = {{"easy", 25}, {"medium", 44}, {"hard", 110}, {"expert", 205}, {"beyond-expert", 500}};

bool grade_steps(StepFinder *finder, HidatoGrade *grade) {
    *grade = (HidatoGrade){0};
    int64_t work = 0;
    for (HidatoStep step; step_find(finder, MOST_OPEN, &step); step_take(finder, step)) {
        if (finder->meter && !meter_spend(finder->meter, 1))
            return false;
        grade->steps[step.rule]++;
        grade->narrow_steps += step.open == 1;
        grade->level = max_i32(grade->level, RULES[step.rule].level);
        work += RULES[step.rule].work * WORK_UNIT / step.open;
    }
    const int64_t usual = LEVELS[grade->level].usual_work * WORK_UNIT * finder->board.setup->last;
    grade->hundredths = (int32_t)(work * 100 * 100 / (work * 100 + usual));
    assert(grade->hundredths < 100);
    return true;
}

static void publish(const HidatoGrade *grade, hp_grading *grading) {
    static_assert((int)STEP_RULE_COUNT <= (int)HP_MAX_STEP_RULES, "Each rule has its count.");
    grading->difficulty = LEVELS[grade->level].name;
    grading->grade = (100 * (grade->level + 1) + grade->hundredths) / 100.0;
    grading->narrow_steps = grade->narrow_steps;
    grading->rule_count = STEP_RULE_COUNT;
    for (size_t rule = 0; rule < STEP_RULE_COUNT; rule++) {
        grading->steps[rule] = (hp_rule_count){STEP_RULE_NAMES[rule], grade->steps[rule]};
        grading->step_count += grade->steps[rule];
        if (grade->steps[rule] > 0)
            grading->hardest_rule = STEP_RULE_NAMES[rule];
    }
}

void hidato_grade(const Setup *base, const MoveList *win, Meter *meter, hp_grading *grading) {
    const HidatoSetup *setup = hidato_setup(base);
    StepFinder finder;
    if (step_finder_open(&finder, setup, setup->clues, meter->run->memory)) {
        finder.meter = meter;
        step_finder_follow(&finder, win);
        HidatoGrade grade;
        if (grade_steps(&finder, &grade))
            publish(&grade, grading);
    }
    step_finder_close(&finder);
}
