#include "solve/listing/solution_words.h"

#include <inttypes.h>

// It is written from whole numbers, since printf would take its decimal point from the locale.
static void write_percent(uint64_t part, uint64_t whole, Text *text) {
    const int hundredths = whole > 0 ? (int)(10000.0 * (double)part / (double)whole + 0.5) : 0;
    text_printf(text, "%d.%02d%%", hundredths / 100, hundredths % 100);
}

static void write_count(uint64_t count, const char *noun, Text *text) {
    text_printf(text, "%" PRIu64 " %s%s", count, noun, count == 1 ? "" : "s");
}

static void write_served(const hp_solutions_result *summary, Text *text) {
    text_printf(text, " serve%s %" PRIu64 "/%" PRIu64 " = ", summary->count == 1 ? "s" : "",
                summary->success, summary->total);
    write_percent(summary->success, summary->total, text);
    text_add(text, " of the queues");
    for (const char *letter = summary->saving; *letter; letter++)
        text_printf(text, " %s %c", letter == summary->saving ? "while saving" : "or", *letter);
}

void solutions_write_headline(hp_solutions_result *summary) {
    Text text = text_in_buffer(summary->headline, sizeof summary->headline);
    if (!summary->complete && !summary->reached_limit)
        text_add(&text, "the budget ended; ");
    if (summary->is_minimal && summary->count > 0) {
        text_printf(&text, "%zu of ", summary->count);
        write_count(summary->found, "solution", &text);
        write_served(summary, &text);
        if (summary->complete)
            text_add(&text, ", and no fewer do");
        else
            text_printf(&text, ", and a minimal set has at least %zu", summary->lower_bound);
        return;
    }
    text_add(&text, summary->complete ? "" : summary->reached_limit ? "more than " : "at least ");
    write_count(summary->count, summary->are_setups ? "setup" : "solution", &text);
    if (summary->are_setups && summary->total > 0) {
        text_add(&text, " for ");
        write_count(summary->total, "queue", &text);
    } else if (summary->total > 0) {
        write_served(summary, &text);
    }
    if (summary->clear_lines > 0) {
        text_add(&text, ", ranked by the odds of then clearing ");
        write_count((uint64_t)summary->clear_lines, "line", &text);
    }
    if (summary->listed < summary->count)
        text_printf(&text, "; the best %zu follow%s", summary->listed,
                    summary->listed == 1 ? "s" : "");
}

void solution_write_share(const hp_solutions_result *summary, const Solution *solution,
                          Text *text) {
    write_count(solution->queues, "queue", text);
    text_add(text, " = ");
    write_percent(solution->queues, summary->total, text);
}

void solution_write_gain(const hp_solutions_result *summary, const Solution *solution, Text *text) {
    if (summary->clear_lines > 0) {
        text_add(text, summary->complete ? "" : "at least ");
        write_percent(solution->clears, solution->queues, text);
        text_add(text, " of them then clear");
    } else if (solution->together > 0) {
        write_percent(solution->together, summary->total, text);
        text_add(text, " covered so far");
    }
}
