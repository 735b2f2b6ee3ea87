// Holds the members of the population, and chooses which of them to retry.
//
// A line with a bold plan starts worse than a plain one, and overtakes it only after many retries.
// So lines compete for a place only with those that follow the same plan. Such a plan is a *niche*:
// the colours of the two largest groups, the rough size of the second, and whether the board is
// cleared. Each niche keeps its best line until the epoch ends. A long search has several
// *islands*, each with its own niches, since one plan can be played in very different ways. A line
// stays on the island of its ancestors, but may be the mate of a line on any island.
//
// The retries go mostly to the lines of the highest rating (partial_bonus.h). A line is handicapped
// by its *age*, which is the number of retries that it and its ancestors have had, and by its
// *failures*, which are about the retries since its niche last gained much. Both handicaps grow
// with the logarithm, so every niche gets its turn if the search is long enough.
#ifndef HP_GAMES_SAMEGAME_POPULATION_NICHES_H
#define HP_GAMES_SAMEGAME_POPULATION_NICHES_H

#include "base/random.h"
#include "games/samegame/population/line_groups.h"
#include "games/samegame/sweep/partial_bonus.h"

// What a line inherits from the one that was retried.
typedef struct {
    int island;
    unsigned age;
} Ancestry;

typedef struct {
    BitLine line;
    LineGroups groups;
    Ancestry ancestry;
    double failures;
} PopulationMember;

// How the members are compared. It changes in the course of an epoch.
typedef struct {
    PartialBonus partial_bonus;
    double age_weight, failure_weight; // The points that each handicap's logarithm costs.
} NicheRanking;

// No two members are in the same niche.
typedef struct {
    PopulationMember *members;
    int count, capacity;
} Niches;

// Returns a member for a line that has ended. It has had no retry of its own.
PopulationMember population_member_of(const BitPuzzle *puzzle, const BitLine *line,
                                      Ancestry ancestry);

// Keeps the member if it beats the one in its niche. If the niche is empty but the population is
// full, it must beat the worst member of all. Returns true if it was kept.
bool niches_add(Niches *niches, const PopulationMember *member, PartialBonus partial_bonus);

// Returns the member to retry next, and counts that retry. There must be a member. This leaves the
// members in the order of their ratings, best first.
const PopulationMember *niches_choose(Niches *niches, const NicheRanking *ranking);

// Draws a mate for the member that niches_choose() has just returned. That is one of the best other
// lines, with the same main colour. Returns NULL if the draw finds none.
const PopulationMember *niches_draw_mate(const Niches *niches, const PopulationMember *member,
                                         Random *random);

#endif
