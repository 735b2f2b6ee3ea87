#include "cli/commands/rate/rating_output.h"

#include <inttypes.h>

#include "base/numeric.h"
#include "cli/commands/rate/csv_field.h"
#include "cli/output/result.h"

// The places in the spread of the scores that are reported.
static const struct {
    const char *name;
    double share;
} QUANTILES[] = {{"lowest", 0}, {"p10", 0.1}, {"median", 0.5}, {"p90", 0.9}, {"highest", 1}};

static double win_rate(const hp_rating *rating) {
    return rating->games > 0 ? (double)rating->wins / (double)rating->games : 0;
}

// ---- As text

static void print_heading(const BatchItem *item, const hp_rating *rating) {
    FILE *file = item->output->file;
    fprintf(file, "%s: the %s bot ", item->name, rating->bot);
    if (rating->is_for_score)
        fprintf(file, "played %zu game%s", rating->games, plural(rating->games));
    else
        fprintf(file, "won %zu of %zu game%s", rating->wins, rating->games, plural(rating->games));
    if (rating->move_limit > 0)
        fprintf(file, " of %d move%s", rating->move_limit, plural((uint64_t)rating->move_limit));
    fprintf(file, "%s (%.2f s)\n", rating->complete ? "" : ", before it was stopped",
            rating->seconds);
}

static void print_suggestions(FILE *file, const hp_rating *rating) {
    fprintf(file, "  %s", rating->is_for_score ? "goal to set: " : "moves needed:");
    for (size_t i = 0; i < HP_SUGGESTIONS; i++) {
        const hp_suggestion *suggestion = &rating->suggestions[i];
        fputs(i > 0 ? ", " : " ", file);
        if (suggestion->exists)
            fprintf(file, "%s%" PRId64, rating->is_for_score ? "score " : "", suggestion->value);
        else
            fprintf(file, "none up to %zu", rating->moves_played);
        fprintf(file, i > 0 ? " for %d%%" : " for a win rate of %d%%", suggestion->percent);
    }
    fputc('\n', file);
}

static void print_losses(FILE *file, const hp_rating *rating) {
    if (rating->wins == rating->games)
        return;
    fprintf(file, "  lost:         %zu ran out of moves, and %zu had no legal move left\n",
            rating->out_of_moves, rating->stuck);
    for (size_t i = 0; i < rating->goal_count; i++) {
        const hp_goal_rating *goal = rating->goals[i];
        fprintf(file, "  %-13s '%s', %" PRId64 " needed:", i == 0 ? "goals:" : "", goal->name,
                goal->needed);
        if (goal->missed == 0)
            fputs(" always met\n", file);
        else
            fprintf(file, " missed in %zu game%s, by %.1f on average%s\n", goal->missed,
                    plural(goal->missed), goal->mean_lack,
                    goal == rating->hardest_goal && rating->goal_count > 1 ? " (the hardest)" : "");
    }
}

void rating_print_text(const BatchItem *item, const hp_rating *rating) {
    FILE *file = item->output->file;
    print_heading(item, rating);
    if (rating->games == 0)
        return;
    if (!rating->is_for_score)
        fprintf(file, "  win rate:     %.1f%%, with a 95%% interval from %.1f%% to %.1f%%\n",
                100 * win_rate(rating), 100 * rating->win_rate_low, 100 * rating->win_rate_high);
    print_suggestions(file, rating);
    print_losses(file, rating);
    fprintf(file,
            "  score:        %.1f ± %.1f on average; four games in five score from %" PRId64
            " to %" PRId64 "\n",
            rating->mean, rating->error, hp_rating_quantile(rating, 0.1),
            hp_rating_quantile(rating, 0.9));
    for (size_t i = 0; rating->plays && i < rating->games; i++) {
        const hp_play *play = rating->plays[i];
        fprintf(file, "# --refill-seed %" PRIu64 ": score %" PRId64 "%s\n", play->refill_seed,
                play->score,
                rating->is_for_score ? ""
                : play->is_won       ? ", won"
                                     : ", lost");
        result_print_moves(item->output, play->moves);
    }
}

// ---- As JSON

static void write_counts(JsonWriter *json, const char *key, const size_t *counts, size_t first,
                         size_t end) {
    json_begin_array(json, key);
    for (size_t i = first; i < end; i++)
        json_write_unsigned(json, NULL, counts[i]);
    json_end_array(json);
}

static void write_wins(JsonWriter *json, const hp_rating *rating) {
    json_write_unsigned(json, "wins", rating->wins);
    json_begin_array(json, "interval");
    json_write_decimal(json, NULL, rating->win_rate_low, 4);
    json_write_decimal(json, NULL, rating->win_rate_high, 4);
    json_end_array(json);
    write_counts(json, "wins_by_move", rating->wins_by_move, 0, rating->moves_counted);
    write_counts(json, "wins_past_limit", rating->wins_by_move, rating->moves_counted,
                 rating->moves_played);
    json_begin_object(json, rating->is_for_score ? "suggested_scores" : "suggested_moves");
    for (size_t i = 0; i < HP_SUGGESTIONS; i++) {
        char percent[8];
        snprintf(percent, sizeof percent, "%d", rating->suggestions[i].percent);
        if (rating->suggestions[i].exists)
            json_write_integer(json, percent, rating->suggestions[i].value);
        else
            json_write_null(json, percent);
    }
    json_end_object(json);
}

static void write_losses(JsonWriter *json, const hp_rating *rating) {
    json_write_unsigned(json, "out_of_moves", rating->out_of_moves);
    json_write_unsigned(json, "stuck", rating->stuck);
    json_begin_array(json, "goals");
    for (size_t i = 0; i < rating->goal_count; i++) {
        json_begin_object(json, NULL);
        json_write_string(json, "name", rating->goals[i]->name);
        json_write_integer(json, "needed", rating->goals[i]->needed);
        json_write_unsigned(json, "missed", rating->goals[i]->missed);
        json_write_decimal(json, "mean_lack", rating->goals[i]->mean_lack, 3);
        json_end_object(json);
    }
    json_end_array(json);
    json_write_string(json, "hardest_goal",
                      rating->hardest_goal ? rating->hardest_goal->name : NULL);
}

static void write_scores(JsonWriter *json, const hp_rating *rating) {
    enum { DECIMALS = 9 };
    json_write_decimal(json, "mean", rating->mean, DECIMALS);
    json_write_decimal(json, "error", rating->error, DECIMALS);
    json_write_decimal(json, "deviation", rating->deviation, DECIMALS);
    json_begin_object(json, "scores");
    for (size_t i = 0; rating->games > 0 && i < COUNT_OF(QUANTILES); i++)
        json_write_integer(json, QUANTILES[i].name, hp_rating_quantile(rating, QUANTILES[i].share));
    json_end_object(json);
}

static void write_plays(Output *output, const hp_rating *rating) {
    JsonWriter *json = &output->json;
    json_begin_array(json, "plays");
    for (size_t i = 0; i < rating->games; i++) {
        json_begin_object(json, NULL);
        json_write_unsigned(json, "refill_seed", rating->plays[i]->refill_seed);
        result_print_moves(output, rating->plays[i]->moves);
        json_write_integer(json, "score", rating->plays[i]->score);
        json_write_bool(json, "won", rating->plays[i]->is_won);
        json_end_object(json);
    }
    json_end_array(json);
}

void rating_write_json(const BatchItem *item, const hp_rating *rating) {
    JsonWriter *json = &item->output->json;
    json_write_string(json, "name", item->name);
    json_write_string(json, "bot", rating->bot);
    json_write_unsigned(json, "games", rating->games);
    json_write_bool(json, "complete", rating->complete);
    write_wins(json, rating);
    write_losses(json, rating);
    write_scores(json, rating);
    write_spending_fields(json, rating->seconds, rating->nodes);
    if (rating->plays)
        write_plays(item->output, rating);
}

// ---- As CSV

void rating_print_csv_header(FILE *file) {
    fputs("name,file,bot,games,move_limit,wins,win_rate,win_rate_low,win_rate_high,"
          "moves_for_30,moves_for_60,moves_for_90,out_of_moves,stuck,hardest_goal,"
          "mean,error,deviation,lowest,p10,median,p90,highest\n",
          file);
}

// The fields on winning are empty under the goal `best-score`.
static void print_win_fields(FILE *file, const hp_rating *rating) {
    if (rating->is_for_score) {
        fputs(",,,,,,,,,,", file);
        return;
    }
    fprintf(file, ",%zu,%.4f,%.4f,%.4f", rating->wins, win_rate(rating), rating->win_rate_low,
            rating->win_rate_high);
    for (size_t i = 0; i < HP_SUGGESTIONS; i++) {
        fputc(',', file);
        if (rating->suggestions[i].exists)
            fprintf(file, "%" PRId64, rating->suggestions[i].value);
    }
    fprintf(file, ",%zu,%zu,", rating->out_of_moves, rating->stuck);
    print_text_field(file, rating->hardest_goal ? rating->hardest_goal->name : "");
}

void rating_print_csv_row(const BatchItem *item, const hp_rating *rating) {
    FILE *file = item->output->file;
    print_text_field(file, item->name);
    fputc(',', file);
    print_text_field(file, item->path);
    fprintf(file, ",%s,%zu,", rating->bot, rating->games);
    if (rating->move_limit > 0)
        fprintf(file, "%d", rating->move_limit);
    print_win_fields(file, rating);
    fprintf(file, ",%.2f,%.2f,%.2f", rating->mean, rating->error, rating->deviation);
    for (size_t i = 0; i < COUNT_OF(QUANTILES); i++)
        fprintf(file, ",%" PRId64, hp_rating_quantile(rating, QUANTILES[i].share));
    fputc('\n', file);
}
