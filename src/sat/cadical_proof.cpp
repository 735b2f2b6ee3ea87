#include <cadical.hpp>

extern "C" {
#include "sat/cadical_proof.h"
}

namespace {

struct Stopper : CaDiCaL::Terminator {
    const CadicalProof *call;

    explicit Stopper(const CadicalProof *of_call) : call(of_call) {}

    bool terminate() override {
        return call->must_stop(call->context) != 0;
    }
};

} // namespace

int cadical_prove(const CadicalProof *call) {
    const size_t literals_per_question = 1 << 16;
    Stopper stopper(call);
    // After an exception the solver is abandoned, since it may be halfway through moving its arrays.
    auto *solver = new CaDiCaL::Solver;
    for (size_t i = 0; i < call->option_count; i++)
        solver->set(call->options[i].name, call->options[i].value);
    solver->set("phase", 0);
    solver->trace_proof(call->file, "proof");
    solver->connect_terminator(&stopper);
    size_t added = 0;
    while (added < call->literal_count &&
           ((added + 1) % literals_per_question != 0 || !stopper.terminate()))
        solver->add(call->literals[added++]);
    const int result = added == call->literal_count ? solver->solve() : 0;
    delete solver;
    return result;
}
