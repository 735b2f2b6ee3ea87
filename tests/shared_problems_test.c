// Public formulas and graphs, against the answers that come with them.
#include "support/shell.h"

TEST(every_formula_loads_and_has_its_answer) {
    expect("cd \"$DATA/problems/cnf\"; for f in *; do\n"
           "  echo ${f%.cnf} $(hardplay reduce sat dots $f | hardplay embed - 2>&1 | grep -o "
           "'solved\\|unsolvable')\n"
           "done | awk '{ n[$2]++ } $2 != \"solved\" { printf \"%s \", $1 } END { print "
           "n[\"solved\"] }'",
           0, "dubois20 hole6 pret60_25 uuf50-01 uuf50-02 9\n");
}

TEST(every_graph_loads_and_has_its_clique_number) {
    static const struct {
        const char *file;
        int vertices, edges, clique;
    } GRAPHS[] = {
        {"clq/C125.9.clq", 125, 6963, 34},       {"clq/MANN_a9.clq", 45, 918, 16},
        {"clq/hamming6-4.clq", 64, 704, 4},      {"clq/johnson8-2-4-weighted.clq", 28, 210, 4},
        {"clq/johnson8-2-4.clq", 28, 210, 4},    {"col/homer.col", 561, 1628, 13},
        {"col/myciel3.col", 11, 20, 2},          {"col/myciel4.col", 23, 71, 2},
        {"col/queen5_5.col", 25, 160, 5},        {"gr/HerschelGraph.gr", 11, 18, 2},
        {"gr/HexahedralGraph.gr", 8, 12, 2},     {"gr/PetersenGraph.gr", 10, 15, 2},
        {"gr/TetrahedralGraph.gr", 4, 6, 4},     {"gr/TutteGraph.gr", 46, 69, 2},
        {"gr/bremen_subgraph_20.gr", 32, 48, 3}, {"g6/grid8x8.g6", 64, 112, 2},
    };
    for (size_t i = 0; i < COUNT_OF(GRAPHS); i++) {
        char command[400];
        char header[40];
        snprintf(command, sizeof command,
                 "r() { hardplay reduce clique dots \"$DATA/problems/%s\" -k $1 -o board; }\n"
                 "r %d && hardplay embed board | hardplay lift board - &&\n"
                 "r %d && grep -o 'p edge [0-9 ]*' board && hardplay embed board | grep unsolvable",
                 GRAPHS[i].file, GRAPHS[i].clique, GRAPHS[i].clique + 1);
        snprintf(header, sizeof header, "p edge %d %d ", GRAPHS[i].vertices, GRAPHS[i].edges);
        expect(command, 0, header);
    }
    expect("for f in connected5 cubic10-header; do hardplay reduce clique dots "
           "\"$DATA/problems/g6/$f.g6\" -k 3 |"
           "hardplay solve - | grep -c solved; done",
           0, "15\n13\n");
    expect("hardplay reduce clique dots \"$DATA/problems/clq/johnson8-2-4.clq.b\" -k 4", 3,
           "binary DIMACS");
}

TEST(boards_of_real_formulas_are_decided_blind) {
    expect("hardplay reduce sat dots \"$DATA/problems/cnf/uf20-03.cnf\" -o board; hardplay embed "
           "board | hardplay lift board - >model;"
           "grep -v ^source board | hardplay solve - --nodes 9000000 | hardplay lift board - | cmp "
           "- model",
           0, "");
    expect("hardplay reduce sat dots \"$DATA/problems/cnf/uuf50-01.cnf\" | hardplay solve - "
           "--nodes 9000000",
           1, "unsolvable");
}

int main(void) {
    if (!has_shared_data())
        return SKIPPED;
    shell_start();
    return RUN_TESTS(cmocka_unit_test(every_formula_loads_and_has_its_answer),
                     cmocka_unit_test(every_graph_loads_and_has_its_clique_number),
                     cmocka_unit_test(boards_of_real_formulas_are_decided_blind));
}
