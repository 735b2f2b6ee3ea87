// The arrow keys, which move the cursor of a board.

/** @type {Record<string, [number, number]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** Returns the cell on which the keys act. @param {import("./board.js").Board} board */
export function cursorOf(board) {
    return board.cursor ?? board.state?.pointer ?? { x: 0, y: 0 };
}

/**
 * If the key is an arrow, moves the cursor and returns its new cell.
 * @param {import("./board.js").Board} board
 * @param {string} key
 */
export function followArrow(board, key) {
    if (!Object.hasOwn(STEPS, key)) return null;
    const { x, y } = cursorOf(board);
    return board.moveCursor({ x: x + STEPS[key][0], y: y + STEPS[key][1] });
}
