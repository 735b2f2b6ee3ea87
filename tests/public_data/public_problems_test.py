"""Public formulas and graphs, against the answers that come with them."""
from support.command import DATA, CommandTest, main_with_data

UNSATISFIABLE = {"dubois20", "hole6", "pret60_25", "uuf50-01", "uuf50-02"}

# Each row has the file, its vertices, its edges and the size of its largest clique.
GRAPHS = [
    ("clq/C125.9.clq", 125, 6963, 34),
    ("clq/MANN_a9.clq", 45, 918, 16),
    ("clq/hamming6-4.clq", 64, 704, 4),
    ("clq/johnson8-2-4-weighted.clq", 28, 210, 4),
    ("clq/johnson8-2-4.clq", 28, 210, 4),
    ("col/homer.col", 561, 1628, 13),
    ("col/myciel3.col", 11, 20, 2),
    ("col/myciel4.col", 23, 71, 2),
    ("col/queen5_5.col", 25, 160, 5),
    ("gr/HerschelGraph.gr", 11, 18, 2),
    ("gr/HexahedralGraph.gr", 8, 12, 2),
    ("gr/PetersenGraph.gr", 10, 15, 2),
    ("gr/TetrahedralGraph.gr", 4, 6, 4),
    ("gr/TutteGraph.gr", 46, 69, 2),
    ("gr/bremen_subgraph_20.gr", 32, 48, 3),
    ("g6/grid8x8.g6", 64, 112, 2),
]


class Problems(CommandTest):
    def test_every_formula_loads_and_has_its_answer(self):
        formulas = sorted(DATA.glob("problems/cnf/*.cnf"))
        self.assertEqual(len(formulas), 14)
        for path in formulas:
            code, status = (1, "unsolvable") if path.stem in UNSATISFIABLE else (0, "solved")
            self.expect(f'hardplay reduce sat dots "{path}" | hardplay embed -', code, out=status)

    def test_every_graph_loads_and_has_its_clique_number(self):
        for file, vertices, edges, clique in GRAPHS:
            reduce = f'hardplay reduce clique dots "$DATA/problems/{file}" -o board'
            self.shell(f"{reduce} -k {clique}")
            (lifted,) = self.json_rows("hardplay embed board | hardplay lift board - --json")
            self.assertEqual(len(lifted["witness"]), clique, file)
            self.shell(f"{reduce} -k {clique + 1}")
            self.expect("grep -o 'p edge [0-9 ]*' board", out=f"p edge {vertices} {edges}")
            self.expect("hardplay embed board", 1, out="unsolvable")
        for file, with_triangle in (("connected5", 15), ("cubic10-header", 13)):
            self.shell(f'hardplay reduce clique dots "$DATA/problems/g6/{file}.g6" -k 3 -o boards')
            self.expect_exactly("hardplay solve boards | grep -cw solved", 1,
                                out=f"{with_triangle}\n")
        self.expect('hardplay reduce clique dots "$DATA/problems/clq/johnson8-2-4.clq.b" -k 4', 3,
                    err="binary DIMACS")

    def test_boards_of_real_formulas_are_decided_blind(self):
        # This formula has one model, so the solver must find the same one as embed.
        self.shell('hardplay reduce sat dots "$DATA/problems/cnf/uf20-03.cnf" -o board')
        (model,) = self.json_rows("hardplay embed board | hardplay lift board - --json")
        self.assertEqual(list(map(abs, model["witness"])), list(range(1, 21)))
        (found,) = self.json_rows("grep -v ^source board | hardplay solve - --nodes 9000000 |"
                                  "hardplay lift board - --json")
        self.assertEqual(found, model)
        self.expect('hardplay reduce sat dots "$DATA/problems/cnf/uuf50-01.cnf" |'
                    "hardplay solve - --nodes 9000000", 1, out="unsolvable")


if __name__ == "__main__":
    main_with_data()
