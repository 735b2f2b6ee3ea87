// Pins one puzzle of every construction. A stored puzzle is rebuilt from its source keys, so a
// reduction that changed its board would make `embed` and `lift` refuse the files that users have.
// If this test fails, do not change a hash: undo the change, and add it as a new variant.
#include "games/registry.h"
#include "support/support.h"

static const char FORMULA[] = "p cnf 3 2\n1 -2 3 0\n-1 2 0\n";
static const char LONG_CLAUSE[] = "p cnf 5 1\n1 -2 3 -4 5 0\n";
static const char POSITIVE_FORMULA[] = "p cnf 3 2\n1 2 3 0\n2 3 0\n";
static const char GRAPH[] = "c k 2\n1 2\n2 3\n2 4\n3 4\n";
static const char SETS[] = "elements: 6\n1 2 3\n2 3 4\n4 5 6\n";
static const char ORDERING[] = "numbers: 2 1 3\ntargets: 1 4\n";
static const char NUMBERS[] = "1 1 4 1 2 3\n";
static const char GRID[] = ".oo.\noooo\noooo\n.oo.\n";

// Each row has a problem, a game, a variant, an instance, and the hash of the puzzle. The last rows
// pass through the reductions between problems.
static const struct {
    const char *from, *to, *variant, *source;
    uint64_t hash;
} PINNED[] = {
    {"3sat", "dots", NULL, FORMULA, 0xB5C7720BE2FD4980},
    {"3sat", "dots", "unlimited", FORMULA, 0x21ACD8AF9CA3A2DD},
    {"clique", "dots", NULL, GRAPH, 0x74430FA3E9757D82},
    {"clique", "dots", "published", GRAPH, 0x9E316EA7603DA37F},
    {"x3c", "dots", NULL, SETS, 0xC93CD759AD2AA93C},
    {"dominating-set", "dots", NULL, GRAPH, 0xD14CF281DF8E134A},
    {"sum-ordering", "samegame", NULL, ORDERING, 0xF1705E533BE348FB},
    {"sum-ordering", "samegame", "published", ORDERING, 0xDC7AD20889D7FF5D},
    {"sum-ordering", "samegame", "score", ORDERING, 0x1336C8B530301B4E},
    {"sum-ordering", "samegame", "gap-score", ORDERING, 0x9AA8A452FCD0462C},
    {"sum-ordering", "samegame", "gap-tower", ORDERING, 0xC7058CB9B9407636},
    {"sum-ordering", "samegame", "gap-rectangle", ORDERING, 0xFBD5C775B0DAD52F},
    {"sum-ordering", "samegame", "gap-wide", ORDERING, 0xF28979DFFEF4EFA5},
    {"independent-set", "samegame", NULL, GRAPH, 0xEDDF8C9EF97A7A2C},
    {"independent-set", "samegame", "score", GRAPH, 0x27A31D6002E4CD82},
    {"independent-set", "samegame", "four-colours", GRAPH, 0xE6F98EC410BCCB6D},
    {"independent-set", "samegame", "quadratic-score", GRAPH, 0x7631DFFF386B5D6D},
    {"independent-set", "samegame", "published-score", GRAPH, 0x9B6412379C0009E2},
    {"independent-set", "samegame", "published-clear", GRAPH, 0xC1018FFDDB7798A4},
    {"independent-set", "samegame", "patched-score", GRAPH, 0x32A1522BA28B98DB},
    {"grid-cycle", "hidato", NULL, GRID, 0x31A17EF2E60E4D3E},
    {"grid-cycle", "hidato", "diamond", GRID, 0x04595223361017C6},
    {"3partition", "tetris", NULL, NUMBERS, 0x48BDFB71B2EE02CD},
    {"3partition", "tetris", "published", NUMBERS, 0x7CDD2268EB4F80A6},
    {"1in3sat", "match3", NULL, POSITIVE_FORMULA, 0x58C7848227BDBDEA},
    {"1in3sat", "match3", "pops", POSITIVE_FORMULA, 0x8DC096039386A727},
    {"1in3sat", "match3", "score", POSITIVE_FORMULA, 0x9D90138C8E162C51},
    {"1in3sat", "match3", "score-moves", POSITIVE_FORMULA, 0xA00D6F89CB7E303B},
    {"1in3sat", "match3", "turns", POSITIVE_FORMULA, 0x32F5626A2F64D3A5},
    {"1in3sat", "match3", "five-kinds", POSITIVE_FORMULA, 0x3B014E8740B65446},
    {"1in3sat", "match3", "wires", POSITIVE_FORMULA, 0x29DECA3BE82E4E73},
    {"sat", "dots", NULL, LONG_CLAUSE, 0xD0D61CE3600BC176},
    {"3sat", "samegame", NULL, FORMULA, 0xE76803FDAF3F2D2C},
    {"3sat", "match3", NULL, FORMULA, 0x254D43029DCB7182},
    {"3partition", "samegame", NULL, NUMBERS, 0xE9C4F27B2CE1EBF1},
    {"equal-sums", "samegame", NULL, NUMBERS, 0xA1FB8ACD4CB627F6},
    {"sat", "hidato", NULL, LONG_CLAUSE, 0xB58E68823BCEE898},
    {"3sat", "tetris", NULL, FORMULA, 0x2DE532CDB684DF59},
};

// Returns the FNV-1a hash of the puzzle's file, without its name and without the key source-note,
// whose wording may change.
static uint64_t hash_of_puzzle(const hp_puzzle *puzzle) {
    char *file = hp_puzzle_write(puzzle, NULL);
    require(file);
    uint64_t hash = 0xCBF29CE484222325;
    for (Span rest = span_of(file); rest.length > 0;) {
        const Span line = span_take_until(&rest, '\n');
        if (span_starts_with(line, "name:") || span_starts_with(line, "source-note:"))
            continue;
        for (size_t i = 0; i <= line.length; i++) // The line end counts too.
            hash = (hash ^ (unsigned char)line.start[i]) * 0x100000001B3;
    }
    hp_free(file);
    return hash;
}

static const char *variant_name(const char *variant) {
    return variant ? variant : "default";
}

TEST(the_puzzles_are_those_that_were_released) {
    for (size_t i = 0; i < COUNT_OF(PINNED); i++) {
        hp_puzzle *puzzle =
            reduce_text(PINNED[i].from, PINNED[i].to, PINNED[i].variant, PINNED[i].source);
        const uint64_t hash = hash_of_puzzle(puzzle);
        if (hash != PINNED[i].hash)
            fail_test("%s to %s (%s) now has the hash 0x%016llX", PINNED[i].from, PINNED[i].to,
                      variant_name(PINNED[i].variant), (unsigned long long)hash);
        hp_puzzle_free(puzzle);
    }
}

// Every source is a yes-instance. The published variants are left out, since two lose some of
// those.
TEST(a_witness_is_embedded_and_lifted_on_every_sound_board) {
    for (size_t i = 0; i < COUNT_OF(PINNED); i++) {
        if (span_starts_with(span_of(variant_name(PINNED[i].variant)), "published"))
            continue;
        hp_puzzle *puzzle =
            reduce_text(PINNED[i].from, PINNED[i].to, PINNED[i].variant, PINNED[i].source);
        hp_result result;
        hp_error error;
        if (!hp_embed(puzzle, NULL, &(hp_budget){.nodes = 1000000}, &result, &error))
            fail_test("%s to %s: %s", PINNED[i].from, PINNED[i].to, error.message);
        assert_int_equal(result.status, HP_SOLVED);
        char *witness = hp_lift(puzzle, result.moves, &error);
        if (!witness)
            fail_test("%s to %s: %s", PINNED[i].from, PINNED[i].to, error.message);
        hp_free(witness);
        hp_moves_free(result.moves);
        hp_puzzle_free(puzzle);
    }
}

static bool is_pinned(const hp_reduction_info *info) {
    for (size_t i = 0; i < COUNT_OF(PINNED); i++)
        if (strcmp(PINNED[i].from, info->from) == 0 && strcmp(PINNED[i].to, info->to) == 0 &&
            strcmp(variant_name(PINNED[i].variant), variant_name(info->variant)) == 0)
            return true;
    return false;
}

TEST(every_construction_is_pinned) {
    hp_catalogue *list = hp_list(NULL);
    require(list);
    for (size_t i = 0; i < list->reduction_count; i++) {
        const hp_reduction_info *info = list->reductions[i];
        if (game_named(span_of(info->to), 0, NULL) && !is_pinned(info))
            fail_test("add a row for %s to %s (%s)", info->from, info->to,
                      variant_name(info->variant));
    }
    hp_catalogue_free(list);
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(the_puzzles_are_those_that_were_released),
                     cmocka_unit_test(a_witness_is_embedded_and_lifted_on_every_sound_board),
                     cmocka_unit_test(every_construction_is_pinned));
}
