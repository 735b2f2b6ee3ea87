#include "cli/output/progress.h"

#include <inttypes.h>
#include <unistd.h>

#include "base/limits.h"
#include "cli/signals.h"

static const double SECONDS_BETWEEN_UPDATES = 0.1;

// Goes to the start of the terminal's line, writes the text, and erases the rest of the line.
static void overwrite_line(const char *text) {
    fprintf(stderr, "\r%s\x1b[K", text);
}

static void draw(const ProgressLine *progress, double elapsed, const char *state) {
    char buffer[200];
    Text text = text_in_buffer(buffer, sizeof buffer);
    if (progress->total > 1)
        text_printf(&text, "[%zu/%zu] ", progress->index + 1, progress->total);
    text_printf(&text, "%.24s: %s, ", progress->name, state);
    if (progress->time_limit > 0)
        text_printf(&text, "%.1f s left", seconds_left(progress->time_limit, elapsed));
    else
        text_printf(&text, "%.1f s so far", elapsed);
    make_printable(buffer);
    overwrite_line(buffer);
}

bool progress_update(ProgressLine *progress, double elapsed, const char *state) {
    if (elapsed >= progress->last_update + SECONDS_BETWEEN_UPDATES) {
        progress->last_update = elapsed;
        progress->is_drawn = isatty(STDERR_FILENO);
        if (progress->is_drawn)
            draw(progress, elapsed, state);
    }
    return signals_interrupted();
}

bool progress_should_stop(void *context, const hp_result *so_far) {
    ProgressLine *progress = context;
    char best[80] = "no answer yet";
    if (so_far->has_score)
        snprintf(best, sizeof best, "best score %" PRId64 " in %zu moves", so_far->score,
                 hp_moves_count(so_far->moves));
    else if (so_far->moves)
        snprintf(best, sizeof best, "best %zu moves", hp_moves_count(so_far->moves));
    return progress_update(progress, so_far->seconds,
                           progress->activity ? progress->activity : best);
}

void progress_attach(ProgressLine *progress, const BatchItem *item, hp_budget *budget) {
    *progress = (ProgressLine){.name = item->name,
                               .time_limit = budget->seconds,
                               .index = item->index,
                               .total = item->total};
    budget->should_stop = progress_should_stop;
    budget->context = progress;
}

void progress_erase(ProgressLine *progress) {
    if (progress->is_drawn)
        overwrite_line("");
    progress->is_drawn = false;
}
