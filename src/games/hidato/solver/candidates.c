#include "games/hidato/solver/candidates.h"

#include "base/numeric.h"

static void list_steps(CandidateBoard *board) {
    // These lead right, down, down to the left, and down to the right. Each rule takes the first
    // few of them, and their opposites.
    const int32_t forward[] = {1, board->stride, board->stride - 1, board->stride + 1};
    static const int32_t TAKEN[] = {
        [NEIGHBOURS_KING] = 4, [NEIGHBOURS_ORTHOGONAL] = 2, [NEIGHBOURS_HEX] = 3};
    for (int32_t i = 0; i < TAKEN[board->setup->neighbours]; i++) {
        board->steps[board->step_count++] = forward[i];
        board->steps[board->step_count++] = -forward[i];
    }
}

static void assign_bits(CandidateBoard *board) {
    const HidatoSetup *setup = board->setup;
    for (size_t bit = 0; bit < candidate_board_bits(board); bit++)
        board->index_of[bit] = HIDATO_HOLE;
    for (int32_t row = 0; row < setup->height; row++) {
        const int32_t slide = setup->neighbours == NEIGHBOURS_HEX ? row / 2 : 0;
        for (int32_t x = 0; x < setup->width; x++) {
            const int32_t index = hidato_index(setup, (Cell){x, setup->height - 1 - row});
            const int32_t bit = row * board->stride + x - slide;
            assert(bit >= 0 && (size_t)bit < candidate_board_bits(board));
            board->bit_of[index] = bit;
            board->index_of[bit] = setup->clues[index] == HIDATO_HOLE ? HIDATO_HOLE : index;
            if (board->index_of[bit] != HIDATO_HOLE)
                cell_bits_add(board->all_cells, bit);
        }
    }
}

bool candidate_board_open(CandidateBoard *board, const HidatoSetup *setup, Memory *memory) {
    // Hexagonal rows need a second unused bit, since sliding takes one away.
    const int32_t gap = setup->neighbours == NEIGHBOURS_HEX ? 2 : 1;
    *board = (CandidateBoard){.setup = setup, .stride = setup->width + gap};
    const size_t used_bits = (size_t)board->stride * (size_t)setup->height;
    board->words = max_size(SMALL_SET_WORDS, (used_bits + CELLS_PER_WORD - 1) / CELLS_PER_WORD);
    const size_t bits = candidate_board_bits(board);
    const size_t area = grid_area(setup->base.grid);
    const size_t numbers = (size_t)setup->last + 2;
    board->scratch =
        memory_alloc(memory, (DEDUCTION_SCRATCH_SETS + STRETCH_SCRATCH_SETS + 1) * board->words,
                     sizeof(CellBits));
    board->bit_of = memory_alloc(memory, area + bits + 2 * numbers, sizeof(int32_t));
    if (!board->scratch || !board->bit_of)
        return false;
    board->stretch_scratch = board->scratch + DEDUCTION_SCRATCH_SETS * board->words;
    board->all_cells = board->stretch_scratch + STRETCH_SCRATCH_SETS * board->words;
    board->index_of = board->bit_of + area;
    board->clue_bits = board->index_of + bits;
    board->numbers = board->clue_bits + numbers;
    list_steps(board);
    assign_bits(board);
    return true;
}

void candidate_board_close(CandidateBoard *board) {
    memory_free(board->scratch);
    memory_free(board->bit_of);
}

static size_t state_size_for(const CandidateBoard *board, int32_t slots) {
    return sizeof(Candidates) + ((size_t)slots + 1) * board->words * sizeof(CellBits) +
           2 * (size_t)slots * sizeof(int32_t);
}

size_t candidate_board_largest_state(const CandidateBoard *board) {
    return state_size_for(board, board->setup->last);
}

bool candidate_board_touch(const CandidateBoard *board, int32_t bit, int32_t other_bit) {
    for (int32_t i = 0; i < board->step_count; i++)
        if (other_bit - bit == board->steps[i])
            return true;
    return false;
}

bool candidate_board_load_clues(CandidateBoard *board, const int32_t *cells) {
    const HidatoSetup *setup = board->setup;
    int32_t *bits = board->clue_bits;
    // The entries for 0 and N + 1 stay zero, so those two never count as missing.
    assert(bits[0] != NO_BIT && bits[setup->last + 1] != NO_BIT);
    for (int32_t number = 1; number <= setup->last; number++)
        bits[number] = NO_BIT;
    for (int32_t index = 0; index < setup->width * setup->height; index++)
        if (cells[index] > HIDATO_EMPTY)
            bits[cells[index]] = board->bit_of[index];
    bool all_touch = true;
    board->slots = 0;
    for (int32_t number = 1; number <= setup->last; number++) {
        if (bits[number - 1] == NO_BIT || bits[number] == NO_BIT || bits[number + 1] == NO_BIT)
            board->numbers[board->slots++] = number;
        if (number > 1 && bits[number - 1] != NO_BIT && bits[number] != NO_BIT)
            all_touch &= candidate_board_touch(board, bits[number - 1], bits[number]);
    }
    board->state_size = state_size_for(board, board->slots);
    return all_touch;
}

bool candidate_board_to_moves(const CandidateBoard *board, const int32_t *places, MoveList *line) {
    int32_t slot = 0;
    for (int32_t number = 1; number <= board->setup->last; number++) {
        const bool has_slot = slot < board->slots && board->numbers[slot] == number;
        const int32_t bit = has_slot ? places[slot++] : board->clue_bits[number];
        assert(bit != NO_BIT);
        if (!moves_add_click(line, candidate_board_cell(board, bit)))
            return false;
    }
    return true;
}

void candidates_start(const CandidateBoard *board, Candidates *state) {
    const size_t set_size = board->words * sizeof(CellBits);
    *state = (Candidates){0};
    CellBits *free_cells = memcpy(candidates_free_cells(state), board->all_cells, set_size);
    for (int32_t number = 1; number <= board->setup->last; number++)
        if (board->clue_bits[number] != NO_BIT)
            cell_bits_remove(free_cells, board->clue_bits[number]);
    for (int32_t slot = 0; slot < board->slots && !candidate_board_out_of_time(board); slot++) {
        const int32_t bit = board->clue_bits[board->numbers[slot]];
        candidates_places(board, state)[slot] = bit;
        if (bit != NO_BIT) {
            cell_bits_set_only(candidates_of(board, state, slot), board->words, bit);
        } else {
            memcpy(candidates_of(board, state, slot), free_cells, set_size);
            candidates_open_slots(board, state)[state->open_count++] = slot;
        }
    }
}
