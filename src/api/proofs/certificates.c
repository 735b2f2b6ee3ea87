// Certificates, and the files that other programs check them against.
#include "api/options.h"
#include "api/solve.h"
#include "certificate/certificate.h"
#include "certificate/dimacs_export.h"
#include "certificate/plain_export.h"

hp_certificate *hp_certify(const hp_puzzle *puzzle, const hp_moves *best, const hp_budget *budget,
                           const hp_setting *options, size_t option_count, hp_error *error) {
    Keys keys;
    int64_t number = 1;
    const bool is_understood = read_call_options(options, option_count, "puzzle", &keys, error) &&
                               keys_read_number(&keys, "puzzle", 1, INT64_MAX, &number, error) &&
                               (!best || check_moves_belong(puzzle, best, error));
    keys_free(&keys);
    hp_certificate *result = is_understood ? new_result(sizeof *result, error) : NULL;
    PublicCall call = {NULL, budget};
    const Budget inner = inner_budget(&call);
    if (result &&
        certify(puzzle->puzzle.setup, best ? &best->list : NULL, number, &inner, result, error))
        return result;
    hp_certificate_free(result);
    return NULL;
}

void hp_certificate_free(hp_certificate *certificate) {
    if (certificate)
        memory_free(certificate->text);
    memory_free(certificate);
}

char *hp_export(const hp_puzzle *puzzle, const hp_moves *excluded, const hp_budget *budget,
                const hp_setting *options, size_t option_count, hp_error *error) {
    Keys keys;
    int is_formula = false;
    const bool is_understood =
        read_call_options(options, option_count, "format", &keys, error) &&
        keys_read_choice(&keys, "format", "plain, cnf", &is_formula, error) &&
        (!excluded || check_moves_belong(puzzle, excluded, error));
    keys_free(&keys);
    PublicCall call = {NULL, budget};
    const Budget inner = inner_budget(&call);
    const Setup *setup = puzzle->puzzle.setup;
    Text text = {0};
    const bool is_written =
        is_understood &&
        (is_formula ? export_dimacs(setup, excluded ? &excluded->list : NULL, &inner, &text, error)
         : excluded
             ? fail_input(error, 0,
                          "only a formula can exclude a solution; set the option 'format' to cnf")
             : export_plain(&puzzle->puzzle.spec, setup, &text, error));
    if (is_written)
        return take_text(&text, error);
    text_free(&text);
    return NULL;
}
