#include "games/tetris/solver/tilings/tester.h"

bool tester_open(TilingTester *tester, const TetrisSetup *setup, const QueueGraph *queues,
                 Memory *memory, Run *run) {
    *tester =
        (TilingTester){.meter.run = run, .served = {.orders = &tester->orders, .queues = queues}};
    const bool is_open =
        order_graph_open(&tester->orders, setup, memory, run ? &tester->meter : NULL) &&
        replayer_open(&tester->replayer, setup, AREA_MOST_PIECES, memory);
    tester->orders.failed = !is_open;
    return is_open;
}

void tester_close(TilingTester *tester) {
    if (tester->meter.run)
        meter_flush(&tester->meter);
    order_graph_close(&tester->orders);
    served_close(&tester->served);
    replayer_close(&tester->replayer);
}

bool tester_load(TilingTester *tester, const Tiling *tiling, const MultisetTable *multisets) {
    tester->in_order.area = tiling->area;
    order_graph_clear(&tester->orders);
    return order_graph_add(&tester->orders, tiling, multisets);
}

void tester_load_group(TilingTester *tester, const TilingList *list, const IndexLists *groups,
                       size_t group, const MultisetTable *multisets) {
    order_graph_clear(&tester->orders);
    FOR_EACH_INDEX (index, groups, group) {
        const Tiling tiling = tiling_list_get(list, *index);
        order_graph_add(&tester->orders, &tiling, multisets);
    }
}

static void replay_in_order(TilingTester *tester) {
    Pose poses[AREA_MOST_PIECES];
    tiling_poses(&tester->in_order, &tester->orders.rules, poses);
    tester->orders.failed |=
        !replayer_play(&tester->replayer, poses, tester->in_order.count, tester->must_clear);
}

// `in_order` has the moves that lead to the node.
// NOLINTNEXTLINE(misc-no-recursion): a tiling has at most 32 pieces
static void confirm_moves_from(TilingTester *tester, size_t depth, const OrderNode *node) {
    OrderGraph *orders = &tester->orders;
    for (uint32_t i = node->first_edge; i < node->end_edge && tester_is_sound(tester); i++) {
        OrderEdge *edge = &orders->edges[i];
        if (edge->is_replayed)
            return;
        edge->is_replayed = true;
        tester->in_order.placements[depth] = edge->placement;
        tester->in_order.count = depth + 1;
        orders->failed |=
            !meter_work(orders->meter, tester->replayer.in_order.base.position_size * (depth + 1));
        replay_in_order(tester);
        confirm_moves_from(tester, depth + 1, &orders->layers[depth + 1].nodes[edge->to]);
    }
}

void tester_confirm_every_move(TilingTester *tester, const Area *area) {
    assert(!tester->must_clear);
    tester->in_order.area = area;
    if (tester_is_sound(tester) && tester->orders.layer_count > 0)
        confirm_moves_from(tester, 0, tester->orders.layers[0].nodes);
}

bool tester_confirm(TilingTester *tester, const ServedStart *start) {
    OrderEdge *path[AREA_MOST_PIECES];
    uint8_t order[AREA_MOST_PIECES];
    served_find_order(&tester->served, start, path);
    bool is_replayed = true;
    tester->in_order.count = start->played;
    for (size_t i = 0; i < start->played; i++) {
        tester->in_order.placements[i] = path[i]->placement;
        order[i] = path[i]->placement->piece;
        is_replayed &= path[i]->is_replayed;
        path[i]->is_replayed = true;
    }
    if (!is_replayed)
        replay_in_order(tester);
    return tester_is_sound(tester) &&
           replayer_check_queue(&tester->replayer, &tester->served.queues->rules, order,
                                start->played, start->pieces, start->length);
}

typedef struct {
    ServedVisitor visitor;
    TilingTester *tester;
    QueueSet *unsolved;
    int64_t first;
} Confirmer;

static bool confirm_and_stop(ServedVisitor *visitor, const ServedStart *start) {
    Confirmer *confirmer = (Confirmer *)visitor;
    if (tester_confirm(confirmer->tester, start))
        confirmer->first = start->first;
    return false;
}

int64_t tester_confirm_first(TilingTester *tester) {
    Confirmer confirmer = {{confirm_and_stop}, tester, NULL, -1};
    served_visit(&tester->served, NULL, &confirmer.visitor);
    return confirmer.first;
}

static bool confirm_and_remove(ServedVisitor *visitor, const ServedStart *start) {
    const Confirmer *confirmer = (Confirmer *)visitor;
    if (!tester_confirm(confirmer->tester, start))
        return false;
    queue_set_remove(confirmer->unsolved, (size_t)start->first, (size_t)start->count);
    return true;
}

void tester_solve_queues(TilingTester *tester, QueueSet *unsolved) {
    Confirmer confirmer = {{confirm_and_remove}, tester, unsolved, -1};
    served_visit(&tester->served, unsolved, &confirmer.visitor);
}
