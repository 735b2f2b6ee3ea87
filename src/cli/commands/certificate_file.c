#include "cli/commands/certificate_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/limits.h"
#include "cli/mpi/ranks.h"
#include "cli/output/progress.h"
#include "cli/output/result.h"

static ExitCode report_failure(const CertificateFile *certificates, int failure) {
    return report_bad_usage("cannot write the certificate %s: %s", certificates->path,
                            atomic_file_describe(failure));
}

ExitCode certificate_file_open(CertificateFile *certificates, const char *path) {
    Text own_path = {0};
    text_add(&own_path, path);
    if (ranks_own() > 0)
        text_printf(&own_path, ".%u", ranks_own());
    *certificates = (CertificateFile){.path = text_take(&own_path)};
    if (!certificates->path)
        return report_lack_of_memory();
    const int failure = atomic_file_open(&certificates->file, certificates->path);
    if (failure == 0)
        return EXIT_YES;
    const ExitCode code = report_failure(certificates, failure);
    memory_free(certificates->path);
    return code;
}

static void print_lack(const BatchItem *item, const char *reason) {
    const ShownMessage shown = with_flag_names(reason);
    if (item->output->is_json) {
        json_write_null(&item->output->json, "certificate");
        json_write_string(&item->output->json, "certificate_reason", shown.text);
    }
    report_message("%s: no certificate is written, because %s", item->name, shown.text);
}

static void print_summary(const BatchItem *item, const hp_certificate *certificate) {
    const size_t bytes = strlen(certificate->text);
    JsonWriter *json = &item->output->json;
    if (!item->output->is_json) {
        fprintf(item->output->file,
                "# certified by %s of %" PRIu64 " line%s, in %zu bytes (%.2f s)\n",
                strcmp(certificate->kind, "drat") == 0 ? "a DRAT proof" : "a table",
                certificate->steps, plural(certificate->steps), bytes, certificate->seconds);
        return;
    }
    json_begin_object(json, "certificate");
    json_write_string(json, "kind", certificate->kind);
    json_write_unsigned(json, "steps", certificate->steps);
    json_write_unsigned(json, "bytes", bytes);
    write_spending_fields(json, certificate->seconds, certificate->nodes);
    json_write_decimal(json, "search_seconds", certificate->search_seconds, 6);
    json_end_object(json);
}

ExitCode certificate_file_add(CertificateFile *certificates, const BatchItem *item,
                              const hp_result *result) {
    if (item->is_on_all_ranks && ranks_own() > 0)
        return EXIT_YES;
    if (!is_proof(result->status)) {
        print_lack(item, result->status == HP_SOLVED
                             ? "the moves are the evidence of a win, and `verify` checks them"
                             : "the search has proved no verdict");
        return EXIT_YES;
    }
    hp_budget budget = item->budget;
    budget.seconds = seconds_left(budget.seconds, result->seconds);
    ProgressLine progress;
    progress_attach(&progress, item, &budget);
    progress.activity = "certifying";
    char number[24];
    snprintf(number, sizeof number, "%zu", item->index + 1);
    hp_error error = {0};
    hp_certificate *certificate =
        hp_certify(item->puzzle, result->status == HP_OPTIMAL ? result->moves : NULL, &budget,
                   &(hp_setting){"puzzle", number}, 1, &error);
    progress_erase(&progress);
    if (!certificate)
        return report_error(item->path, &error);
    if (certificate->text) {
        if (fputs(certificate->text, certificates->file.stream) == EOF && !certificates->failure)
            certificates->failure = errno;
        certificates->count++;
        print_summary(item, certificate);
    } else {
        print_lack(item, certificate->reason);
    }
    hp_certificate_free(certificate);
    return EXIT_YES;
}

ExitCode certificate_file_close(CertificateFile *certificates) {
    const int failure =
        atomic_file_close(&certificates->file, certificates->failure, certificates->count > 0);
    const ExitCode code = failure == 0 ? EXIT_YES : report_failure(certificates, failure);
    memory_free(certificates->path);
    return code;
}
