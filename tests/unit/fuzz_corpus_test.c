// The inputs in tests/fuzz, and seeded changes of them. The first byte of most chooses a game or a
// problem.
#include <glob.h>

#include "support/readers.h"
#include "support/support.h"

enum { LONGEST_INPUT = 4096, CHANGES = 300 };

static void feed_with_changes(const Reader *reader, const char *path, Random *random) {
    char bytes[LONGEST_INPUT];
    FILE *file = fopen(path, "rb");
    require(file);
    const size_t length = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    reader->feed((Span){bytes, length});
    for (int change = 0; change < CHANGES; change++) {
        // On the heap, where a sanitizer sees a read past the end.
        const size_t kept = change % 4 == 0 ? 1 + random_below(random, (uint32_t)length) : length;
        char *changed = malloc(kept);
        require(changed);
        memcpy(changed, bytes, kept);
        for (int i = 0; i <= change % 3; i++)
            changed[random_below(random, (uint32_t)kept)] =
                bytes[random_below(random, (uint32_t)length)];
        reader->feed((Span){changed, kept});
        free(changed);
    }
}

TEST(each_reader_keeps_its_promises) {
    Random random = random_stream(0, 0);
    for (const Reader *reader = READERS; reader->name; reader++) {
        char pattern[4096];
        glob_t found;
        snprintf(pattern, sizeof pattern, SOURCE_DIR "/tests/fuzz/%s/*", reader->name);
        assert_int_equal(glob(pattern, 0, NULL, &found), 0);
        for (size_t i = 0; i < found.gl_pathc; i++)
            feed_with_changes(reader, found.gl_pathv[i], &random);
        globfree(&found);
    }
}

int main(void) {
    return RUN_TESTS(cmocka_unit_test(each_reader_keeps_its_promises));
}
