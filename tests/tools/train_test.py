"""A short run of the trainer. The full run, `make weights`, takes minutes."""
import unittest

from support.command import CommandTest


class Trainer(CommandTest):
    def test_a_seed_gives_the_same_weights_on_every_machine(self):
        self.shell("train --games 64 few_colours first.bin")
        self.expect_exactly("cksum < first.bin", out="762062905 435648\n")
        self.shell("train --games 64 --seed 2 few_colours second.bin")
        checksum, size = self.shell("cksum < second.bin").stdout.split()
        self.assertEqual(size, "435648")
        self.assertNotEqual(checksum, "762062905")


if __name__ == "__main__":
    unittest.main()
