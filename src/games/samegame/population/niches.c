// The constants in this file were tuned on generated boards.
#include "games/samegame/population/niches.h"

enum {
    SECOND_GROUP_STEP = 6, // The sizes of the second group in one niche span this many tiles.
    HALVING_GAIN = 30,     // A gain of this many points halves a niche's failures.
    POSSIBLE_MATES = 8,    // A mate is drawn from this many of the best members.
    MATE_DRAWS = 2,
};

// This is added to the failures before their logarithm is taken.
static const double FAILURE_OFFSET = 0.7;

PopulationMember population_member_of(const BitPuzzle *puzzle, const BitLine *line,
                                      Ancestry ancestry) {
    assert(line->proxy_score != BIT_LINE_UNFINISHED);
    return (PopulationMember){
        .line = *line, .groups = line_groups_of(puzzle, line), .ancestry = ancestry};
}

static bool share_niche(const PopulationMember *a, const PopulationMember *b) {
    return a->ancestry.island == b->ancestry.island &&
           a->groups.main.colour == b->groups.main.colour &&
           a->groups.second.colour == b->groups.second.colour &&
           a->groups.second.size / SECOND_GROUP_STEP == b->groups.second.size / SECOND_GROUP_STEP &&
           bit_line_clears(&a->line) == bit_line_clears(&b->line);
}

static int32_t rating_of(const PopulationMember *member, PartialBonus partial_bonus) {
    return partial_bonus_rating(partial_bonus, &member->line);
}

// Returns the index of the member that a new one must beat, or the count if there is a free place.
static int place_for(const Niches *niches, const PopulationMember *member,
                     PartialBonus partial_bonus) {
    const PopulationMember *members = niches->members;
    int worst = 0;
    for (int i = 0; i < niches->count; i++) {
        if (share_niche(&members[i], member))
            return i;
        if (rating_of(&members[i], partial_bonus) < rating_of(&members[worst], partial_bonus))
            worst = i;
    }
    return niches->count < niches->capacity ? niches->count : worst;
}

bool niches_add(Niches *niches, const PopulationMember *member, PartialBonus partial_bonus) {
    assert(niches->capacity > 0);
    const int place = place_for(niches, member, partial_bonus);
    if (place == niches->count) {
        niches->members[niches->count++] = *member;
        return true;
    }
    PopulationMember *rival = &niches->members[place];
    const int32_t gain = rating_of(member, partial_bonus) - rating_of(rival, partial_bonus);
    if (gain <= 0)
        return false;
    // A line that gains only a few points is much like the old one, whose retries have failed.
    const double failures = rival->failures * HALVING_GAIN / (HALVING_GAIN + gain);
    *rival = *member;
    rival->failures = failures;
    return true;
}

// This is an insertion sort because it must be stable: qsort() may order ties as it likes.
static void sort_best_first(Niches *niches, PartialBonus partial_bonus) {
    PopulationMember *members = niches->members;
    for (int i = 1; i < niches->count; i++) {
        const PopulationMember moved = members[i];
        const int32_t rating = rating_of(&moved, partial_bonus);
        int place = i;
        for (; place > 0 && rating_of(&members[place - 1], partial_bonus) < rating; place--)
            members[place] = members[place - 1];
        members[place] = moved;
    }
}

static double priority_of(const PopulationMember *member, const NicheRanking *ranking) {
    return rating_of(member, ranking->partial_bonus) -
           ranking->age_weight * portable_log(1 + member->ancestry.age) -
           ranking->failure_weight * portable_log(FAILURE_OFFSET + member->failures);
}

const PopulationMember *niches_choose(Niches *niches, const NicheRanking *ranking) {
    assert(niches->count > 0);
    sort_best_first(niches, ranking->partial_bonus);
    PopulationMember *chosen = niches->members;
    double highest = priority_of(chosen, ranking);
    for (int i = 1; i < niches->count; i++) {
        const double priority = priority_of(&niches->members[i], ranking);
        if (priority > highest) {
            highest = priority;
            chosen = &niches->members[i];
        }
    }
    chosen->ancestry.age++;
    chosen->failures++;
    return chosen;
}

const PopulationMember *niches_draw_mate(const Niches *niches, const PopulationMember *member,
                                         Random *random) {
    const int last = min_i32(niches->count, POSSIBLE_MATES) - 1;
    const PopulationMember *mate = NULL;
    for (int draw = 0; draw < MATE_DRAWS; draw++) {
        const PopulationMember *other = &niches->members[random_between(random, 0, last)];
        const bool is_compatible =
            other != member && other->groups.main.colour == member->groups.main.colour;
        // The better of two members comes first.
        if (is_compatible && (!mate || other < mate))
            mate = other;
    }
    return mate;
}
