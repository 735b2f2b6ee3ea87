// Feeds each reader of support/readers.h its inputs in tests/fuzz, and random mutations of them.
// The readers make their own checks. In most inputs the first byte chooses a game or a problem.
#include <glob.h>

#include "support/readers.h"
#include "support/support.h"

enum { LONGEST_INPUT = 4096, MUTATIONS = 300 };

// Feeds the file itself, and then its mutations. Each mutation overwrites from one to three bytes
// with other bytes of the file, and every fourth also cuts the file short.
static void feed_with_mutations(const Reader *reader, const char *path, Random *random) {
    char bytes[LONGEST_INPUT];
    FILE *file = fopen(path, "rb");
    require(file);
    const size_t length = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    reader->feed((Span){bytes, length});
    for (int mutation = 0; mutation < MUTATIONS; mutation++) {
        const size_t kept = mutation % 4 == 0 ? 1 + random_below(random, (uint32_t)length) : length;
        // The copy has a block of exactly its size, so a sanitizer sees any read past its end.
        char *mutated = malloc(kept);
        require(mutated);
        memcpy(mutated, bytes, kept);
        for (int i = 0; i <= mutation % 3; i++)
            mutated[random_below(random, (uint32_t)kept)] =
                bytes[random_below(random, (uint32_t)length)];
        reader->feed((Span){mutated, kept});
        free(mutated);
    }
}

TEST(each_reader_passes_its_checks_on_the_mutated_corpus) {
    Random random = random_stream(0, 0);
    for (const Reader *reader = READERS; reader->name; reader++) {
        char pattern[4096];
        glob_t found;
        snprintf(pattern, sizeof pattern, SOURCE_DIR "/tests/fuzz/%s/*", reader->name);
        assert_int_equal(glob(pattern, 0, NULL, &found), 0);
        for (size_t i = 0; i < found.gl_pathc; i++)
            feed_with_mutations(reader, found.gl_pathv[i], &random);
        globfree(&found);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(each_reader_passes_its_checks_on_the_mutated_corpus));
}
