// A tour of hardplay.h. Build it with: cc tour.c $(pkg-config --cflags --libs hardplay)
#include <hardplay.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static hp_error error;

// Ends the program if a call has failed.
static void check(bool succeeded) {
    if (!succeeded) {
        fprintf(stderr, "%s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

// Tries each first move on a copy of the position, and prints how the game would then stand.
static void look_ahead(const hp_puzzle *puzzle) {
    hp_position *start = hp_position_new(puzzle, &error);
    check(start);
    hp_moves *moves = hp_position_legal_moves(start, 100, &error);
    check(moves);
    for (size_t i = 0; i < hp_moves_count(moves); i++) {
        hp_position *next = hp_position_copy(start, &error);
        check(next && hp_position_apply(next, moves, i, &error));
        hp_verdict verdict;
        hp_position_verdict(next, &verdict);
        char move[40];
        hp_moves_print(moves, i, move, sizeof move);
        printf("after %s: %s\n", move, verdict.reason);
        hp_position_free(next);
    }
    hp_moves_free(moves);
    hp_position_free(start);
}

// Reads a board, solves it, and replays the answer on the referee.
static void solve_a_board(void) {
    const char *board = "R B B\nR R B\n";
    const hp_setting keys[] = {{"game", "samegame"}, {"goal", "clear"}};
    hp_puzzle *puzzle = hp_puzzle_read_with(board, strlen(board), keys, 2, &error);
    check(puzzle);
    look_ahead(puzzle);
    hp_result result;
    hp_verdict verdict;
    check(hp_solve(puzzle, &(hp_budget){.seconds = 5}, &result, &error));
    check(hp_verify(puzzle, result.moves, &verdict, &error));
    printf("%s, with a score of %lld\n", hp_status_name(result.status), (long long)verdict.score);
    hp_moves_free(result.moves);
    hp_puzzle_free(puzzle);
}

// Turns a formula into a board, turns its solution into winning moves, and reads the solution back.
static void run_a_proof(void) {
    const char *formula = "p cnf 2 2\n1 2 0\n-1 0\n";
    hp_puzzle *puzzle = hp_reduce("sat", "dots", formula, strlen(formula), NULL, 0, &error);
    check(puzzle);
    hp_result result;
    check(hp_embed(puzzle, "-1 2", NULL, &result, &error));
    char *witness = hp_lift(puzzle, result.moves, &error);
    check(witness);
    printf("%zu moves carry the witness %s\n", hp_moves_count(result.moves), witness);
    hp_free(witness);
    hp_moves_free(result.moves);
    hp_puzzle_free(puzzle);
}

int main(void) {
    solve_a_board();
    run_a_proof();
    return EXIT_SUCCESS;
}
