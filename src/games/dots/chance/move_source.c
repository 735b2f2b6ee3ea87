#include "games/dots/chance/move_source.h"

#include "games/dots/paths.h"

// The paths that are tried in each group of dots.
enum { THOROUGH_PATHS = 4096, QUICK_PATHS = 24 };

typedef struct {
    MoveSource source;
    const DotsSetup *setup;
    DotsPathFinder *paths;
} DotsMoveSource;

typedef struct {
    DotsPathVisitor path_visitor;
    MoveVisitor *visitor;
} MoveForwarder;

static bool forward_move(DotsPathVisitor *path_visitor, Move move, uint64_t code) {
    (void)code;
    MoveVisitor *visitor = ((MoveForwarder *)path_visitor)->visitor;
    return visitor->visit(visitor, move);
}

static bool visit(MoveSource *source, const void *position, MoveVisitor *visitor) {
    const DotsMoveSource *self = (DotsMoveSource *)source;
    MoveForwarder forwarder = {{forward_move}, visitor};
    return dots_paths_list(self->paths, dots_board(self->setup, position), &forwarder.path_visitor);
}

static void free_source(MoveSource *source) {
    dots_paths_free(((DotsMoveSource *)source)->paths);
    memory_free(source);
}

MoveSource *dots_new_move_source(const Setup *setup, bool thorough, Memory *memory) {
    DotsMoveSource *self = memory_alloc(memory, 1, sizeof *self);
    if (!self)
        return NULL;
    *self =
        (DotsMoveSource){.source = {visit, free_source},
                         .setup = dots_setup(setup),
                         .paths = dots_paths_new(dots_setup(setup),
                                                 thorough ? THOROUGH_PATHS : QUICK_PATHS, memory)};
    if (self->paths)
        return &self->source;
    free_source(&self->source);
    return NULL;
}
