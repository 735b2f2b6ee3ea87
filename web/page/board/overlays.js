// Draws what lies under and over the tiles: the well and its piece, the path of numbers, the next move, and the
// cells that a message names.
import { EventKind } from "../constants.js";

/** A piece waits in this many rows above those in play, with a gap under it. */
export const HEADROOM_ROWS = 4.4;
const PIECE_GAP = 0.3;
/** The opacity of a tile that is still to be placed. */
const PREVIEW_OPACITY = 0.45;

/** @typedef {import("./board.js").Board} Board */
/** @typedef {import("./cell_painter.js").CellPainter} CellPainter */

/** @param {TileEvent[]} events @returns {Cell[]} */
export function cellsOf(events) {
    return events.map(([, , x, y]) => ({ x, y }));
}

/**
 * Returns the places of the current piece, which waits above the place where it would land.
 * @param {State} state
 * @param {number} width The width of the board.
 */
export function placeWaitingPiece({ pieces, marks, pointer, phase }, width) {
    if (!pieces || phase === "won") return [];
    const { cells } = pieces.current;
    const span = Math.max(0, ...cells.map(({ x }) => x));
    const unmarked = Math.max(0, Math.min((pointer?.x ?? 0) - (span >> 1), width - 1 - span));
    const left = marks.length > 0 ? Math.min(...cellsOf(marks).map(({ x }) => x)) : unmarked;
    return cells.map(({ x, y }) => ({ x: left + x, y: pieces.rowsInPlay + PIECE_GAP + y }));
}

/** Draws the line above which no piece may come to rest. @param {Board} board @param {CellPainter} painter */
export function drawCeiling(board, painter) {
    const rows = board.state?.pieces?.rowsInPlay;
    if (!rows) return;
    const ends = [-0.5, painter.look.width - 0.5].map((x) => board.centreOf({ x, y: rows - 0.5 }));
    painter.context.setLineDash([5, 5]);
    painter.drawLine(ends, painter.theme.ink, 1.5);
    painter.context.setLineDash([]);
}

/**
 * Joins each number in sight to the next, and tints those beside which the player's next number belongs.
 * @param {Board} board
 * @param {CellPainter} painter
 * @param {Map<number, Cell>} centres The centre of each number.
 */
export function drawNumberPath(board, painter, centres) {
    const { context, theme, size } = painter;
    const { phase, number: next = 0 } = board.state ?? {};
    context.globalAlpha = phase === "won" ? 0.8 : 0.45;
    for (const [number, from] of centres) {
        const to = centres.get(number + 1);
        if (!to) continue;
        // The line stops short of both numbers.
        const share = (0.32 * size) / Math.hypot(to.x - from.x, to.y - from.y);
        const ends = [share, 1 - share].map((t) => ({ x: from.x + (to.x - from.x) * t, y: from.y + (to.y - from.y) * t }));
        if (share > 0.2) painter.drawLine(ends, phase === "won" ? theme.good : theme.accent, Math.max(2, size / 12));
    }
    context.globalAlpha = 0.22;
    for (const centre of next > 0 && !board.isWatched ? [centres.get(next - 1), centres.get(next + 1)] : []) {
        if (centre) painter.drawDisc(centre, theme.accent, 0.8);
    }
    context.globalAlpha = 1;
}

/** Draws the cells that are joined so far, or else those of a hint. @param {Board} board @param {CellPainter} painter */
export function drawJoinedCells(board, painter) {
    const { state, look, dragPoint } = board;
    if (!state || !look?.joinsCells) return;
    const centresOf = (/** @type {TileEvent[]} */ events) => cellsOf(events).map((cell) => board.centreOf(cell));
    if (state.suggests) painter.drawLine(centresOf(state.marks), painter.theme.ink, painter.size / 7);
    if (state.pending.length === 0) return;
    const { colour } = look.styles[board.tileAt(cellsOf(state.pending)[0]).symbol];
    painter.drawLine([...centresOf(state.pending), ...(dragPoint ? [dragPoint] : [])], colour, painter.size / 4);
}

/** Shows what the next move would do. @param {Board} board @param {CellPainter} painter @param {State} state */
export function drawNextMove(board, painter, state) {
    const { context, theme, look } = painter;
    // Dots with emblems are small enough to show the path of a hint between them. Rings on all would hide it.
    const marks = state.suggests && look.shape === "dot" && look.marking === "emblem" ? state.marks.slice(0, 1) : state.marks;
    for (const [kind, symbol, x, y, , , number] of [...marks, ...state.pending]) {
        const centre = board.centreOf({ x, y });
        context.globalAlpha = symbol > 0 ? PREVIEW_OPACITY : 1;
        if (kind === EventKind.appeared) painter.drawTile(centre, { symbol, number, fixed: false });
        context.globalAlpha = 1;
        painter.drawRing(centre, theme.ink);
    }
    if (board.isWatched) return;
    for (const place of placeWaitingPiece(state, look.width)) {
        painter.drawTile(board.centreOf(place), { symbol: state.pieces?.current.symbol ?? 0, number: 0, fixed: false });
    }
    if (state.entry && state.phase !== "won") painter.drawRing(board.centreOf(state.entry), theme.accent);
}

/** Marks the wrong entries, and the cells that a message names. @param {Board} board @param {CellPainter} painter */
export function drawRemarks(board, painter) {
    for (const cell of board.wrongCells) painter.drawStrike(board.centreOf(cell));
    for (const [letter, cell] of board.namedCells) painter.drawBadge(board.centreOf(cell), letter);
}
