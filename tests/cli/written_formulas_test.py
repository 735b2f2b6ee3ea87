"""Formulas and answers that are written with names, and the words that come back."""
import json
import unittest

from support.command import GAMES, CommandTest

WEATHER = "(rain or sun) and (not rain or wind)"
SPELLINGS = [
    "(rain | sun) & (!rain | wind)", "(rain||sun)&&(~rain||wind)", "(rain ∨ sun) ∧ (¬rain ∨ wind)",
    "(rain OR sun) AND (NOT rain OR wind)", "rain or sun\nnot rain or wind\n",
    "# old line ends\rrain or sun\rnot rain or wind\r",
    "# the weather\r\n(rain v sun)\r\n  and (-rain v wind).\r\n", "[rain, sun], [not rain, wind]",
    "\ufeff((rain or sun) and ((not rain) or wind))", '("rain" or sun) and (not "rain" or wind)',
]
REFUSALS = {
    "a or (b and c)": "an 'and' inside an 'or'", "a or b and c": "without brackets",
    "not (a or b)": "a negation of more than one", "a -> b": "found '->'",
    "(a or b": "closing bracket", "(a or) and b": "found ')'", '"#1" or b': "'#1'",
    "a" * 201: "the limit is 200",
}


class WrittenFormulas(CommandTest):
    def reduce(self, formula, route="sat dots"):
        self.write("formula", formula)
        made = json.loads(self.run_ok(f"reduce {route} formula --json"))
        self.write("board", made["puzzle"])
        return made

    def test_every_spelling_gives_the_same_puzzle(self):
        plain = self.reduce(WEATHER)["puzzle"]
        for spelling in SPELLINGS:
            self.assertEqual(self.reduce(spelling)["puzzle"], plain, spelling)
        numbered = self.reduce("p cnf 3 2\n1 2 0\n-1 3 0\n")["puzzle"]
        self.assertEqual(numbered.partition("board:")[2], plain.partition("board:")[2])

    def test_another_form_of_formula_is_refused(self):
        for formula, words in REFUSALS.items():
            self.write("formula", formula)
            self.expect("hardplay reduce sat dots formula", 3, err=words)

    def test_the_names_come_back_from_every_game(self):
        for game in ("samegame", "dots", "match3", "hidato", "tetris"):
            self.assertIn(game, GAMES)
            self.reduce("(rain or sun) and not rain", f"sat {game}")
            self.expect("hardplay embed board | hardplay lift board -",
                        out="rain = false, sun = true")
            told = json.loads(self.run_ok("embed board --explain --json"))
            self.assertEqual([step["move"] for step in told["steps"]], told["moves"])
            self.assertIn("rain", " ".join(step["reason"] for step in told["steps"]), game)

    def test_odd_names_survive_the_puzzle_file(self):
        self.reduce('("a, b" or "big dog") and not "a, b" and 雨')
        answer = self.run_ok("embed board -o moves") + self.run_ok("lift board moves")
        self.assertEqual(answer, '"a, b" = false, "big dog" = true, 雨 = true\n')
        self.write("answer", answer)
        self.expect("hardplay embed board answer | hardplay verify board -", out="goal met")

    def test_an_answer_may_use_the_names(self):
        self.reduce(WEATHER)
        for answer in ("rain = true, wind = true", "rain, not sun, wind", "rain=1 sun=0 wind=1"):
            self.expect(f"echo '{answer}' | hardplay embed board - | hardplay lift board -",
                        out="rain = true, sun = false, wind = true")
        self.expect("echo 'rian = true' | hardplay embed board -", 3, err="'rian'")

    def test_a_chain_shows_each_instance_and_names_its_new_variables(self):
        made = self.reduce("(a or b or c or d) and not a")
        self.assertEqual([stage["problem"] for stage in made["chain"]], ["sat", "3sat"])
        [added] = [gadget["label"] for gadget in made["gadgets"]
                   if gadget["kind"] == "variable" and gadget["label"] not in "abcd"]
        self.assertIn(added, made["chain"][1]["instance"])
        labels = [gadget["label"] for gadget in self.reduce(WEATHER, "sat samegame")["gadgets"]]
        self.assertIn("not rain in clause 2", labels)

    def test_a_graph_may_state_its_size_in_its_first_line(self):
        plain = self.reduce("c k 3\na-b\nb-c\na-c\n", "clique dots")["puzzle"]
        for line in ("k = 3", "k=3"):
            made = self.reduce(f"{line}\na-b\nb-c\na-c\n", "clique dots")
            self.assertEqual(made["puzzle"], plain)

    def test_a_wrong_answer_sticks_and_names_its_clause(self):
        for game in ("samegame", "dots", "match3", "hidato"):
            self.reduce(WEATHER, f"sat {game}")
            self.write("answer", "rain, not wind")
            result = self.shell("hardplay embed board answer --explain --json", 1)
            self.assertRegex(json.loads(result.stdout)["ending"], "stuck.*not rain or wind", game)

    def test_a_hint_speaks_of_the_formula(self):
        self.reduce("rain and not sun")
        self.expect("echo hint | hardplay play board", 1, err="dots of")
        self.assertRegex(self.run_ok("solve board --hint"), "rain|sun")

    def test_a_board_that_is_too_large_says_what_would_fit(self):
        self.write("formula", " and ".join(f"(a{i} or b{i} or not c{i})" for i in range(60)))
        self.expect("hardplay reduce sat match3 formula", 3, err="would fit")


if __name__ == "__main__":
    unittest.main()
