"""What `hardplay-mpi` needs of the MPI library, and the files of its ranks."""
import os
import unittest

from support.command import PROGRAM, CommandTest

# MPICH itself does not free all that it allocates, and a mock is loaded before the sanitizer.
RANKS = "ASAN_OPTIONS=detect_leaks=0:verify_asan_link_order=0 mpiexec.hydra -n 2"

ONE_THREAD_ONLY = """
int PMPI_Init_thread(int *count, char ***words, int required, int *provided);
int MPI_Init_thread(int *count, char ***words, int required, int *provided) {
    return PMPI_Init_thread(count, words, 0, provided);
}
"""


@unittest.skipUnless(os.path.exists(PROGRAM + "-mpi"), "MPICH was not found")
class Ranks(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("board", "game: samegame\nboard:\nR R\n")

    def test_too_low_a_thread_level_is_refused(self):
        self.write("mock.c", ONE_THREAD_ONLY)
        self.shell("cc -shared -fPIC mock.c -o mock.so")
        self.expect(f"{RANKS} env LD_PRELOAD=./mock.so hardplay-mpi solve board", 4,
                    err="MPI_THREAD_SERIALIZED")

    def test_a_block_arrives_whole_from_several_parts(self):
        # Both the file of moves and the answer that rank 1 prints are longer than one part.
        self.write("big", "game: samegame\nmin-group: 1\nboard:\n" + "RB" * 150_000 + "\n")
        moves = [f"{x},0" for x in reversed(range(300_000))]
        self.write("start", "0,0\n---\n" + " ".join(moves))
        rows = self.json_rows(
            f"{RANKS} hardplay-mpi solve board big --start start --nodes 1 --json")
        self.assertTrue(rows[1]["moves"] == moves)

    def test_no_rank_has_another_file_as_its_checkpoint(self):
        self.expect(f"{RANKS} hardplay-mpi solve board --checkpoint kept -o kept.1", 3,
                    err="the checkpoint kept.1 is the same file as the output kept.1")
        self.expect(f"{RANKS} hardplay-mpi solve board -o board", 3, err="is the same file as")
        self.expect(f"{RANKS} hardplay-mpi show board -o board", 3, err="is the same file as")
        self.assertEqual(os.listdir(), ["board"])

    def test_ignored_hang_ups_stay_ignored(self):
        os.mkfifo("slow")
        self.expect("trap '' HUP; ASAN_OPTIONS=detect_leaks=0 hardplay-mpi show slow &"
                    "{ kill -HUP $!; cat board; } > slow; wait $!", out="samegame")


if __name__ == "__main__":
    unittest.main()
