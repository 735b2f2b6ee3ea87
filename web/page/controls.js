// Turns the mouse, touches and keys on a board into the library's gestures.
import { Gesture } from "./constants.js";

const NOWHERE = { x: -1, y: -1 };
/** @type {Record<string, Cell>} */
const ARROWS = {
    ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: 1 }, ArrowDown: { x: 0, y: -1 },
};
export const ACTION_KEYS = ["z", "x"];

/** @typedef {(gesture: number, cell?: Cell) => void} Send */

/** @param {import("./board.js").Board} board @param {Send} send @param {(cell: Cell) => void} onHover */
export function listenToPointer(board, send, onHover) {
    const { viewport } = board;
    let last = NOWHERE;
    /** @type {"none" | "aiming" | "joining" | "dragged"} */
    let press = "none";

    viewport.addEventListener("pointerdown", (event) => {
        // The viewport itself is hit only on its scroll bars.
        if (event.button !== 0 || event.target === viewport) return;
        last = board.cellAt(event);
        board.cursor = null;
        // A finger on a board that scrolls may mean to scroll it.
        const mayScroll = event.pointerType === "touch" && board.scrolls;
        press = board.puzzle?.joinsCells && !mayScroll ? "joining" : "aiming";
        send(press === "joining" ? Gesture.click : Gesture.point, last);
        viewport.setPointerCapture(event.pointerId);
    });
    viewport.addEventListener("pointermove", (event) => {
        const cell = board.cellAt(event);
        if (cell.x === last.x && cell.y === last.y) return;
        last = cell;
        if (press === "joining") press = "dragged";
        send(press === "dragged" ? Gesture.drag : Gesture.point, cell);
        if (press === "none") onHover(cell);
    });
    viewport.addEventListener("pointerup", (event) => {
        if (press === "dragged") send(Gesture.confirm);
        if (press === "aiming") send(Gesture.click, board.cellAt(event));
        press = "none";
    });
    viewport.addEventListener("pointerleave", () => {
        press = "none";
        last = NOWHERE;
        send(Gesture.point, NOWHERE);
        onHover(NOWHERE);
    });
}

/** @param {import("./board.js").Board} board @param {Send} send @param {() => void} onHint */
export function listenToKeys(board, send, onHint) {
    let digits = "";
    board.viewport.addEventListener("keydown", (event) => {
        const { puzzle, state } = board;
        const { key } = event;
        if (!puzzle || !state || event.ctrlKey || event.metaKey || event.altKey) return;
        const cursor = board.cursor ?? { x: 0, y: 0 };
        digits = /^\d$/.test(key) ? (digits + key).slice(-9) : "";
        if (key in ARROWS) {
            board.cursor = {
                x: Math.min(Math.max(cursor.x + ARROWS[key].x, 0), puzzle.width - 1),
                y: Math.min(Math.max(cursor.y + ARROWS[key].y, 0), puzzle.height - 1),
            };
            board.reveal(board.cursor);
            send(Gesture.point, board.cursor);
        } else if (key === "Enter" && (state.suggests || state.hand.length > 1)) {
            send(state.suggests ? Gesture.redo : Gesture.confirm);
        } else if (key === " " || key === "Enter") {
            send(Gesture.click, (board.cursor = cursor));
        } else if (digits) {
            send(Gesture.number, { x: Number(digits), y: 0 });
        } else if (ACTION_KEYS.includes(key)) {
            send(Gesture.act, { x: ACTION_KEYS.indexOf(key), y: 0 });
        } else if (key === "u" || key === "r" || key === "Escape") {
            send(key === "u" ? Gesture.undo : key === "r" ? Gesture.redo : Gesture.cancel);
        } else if (key === "h") {
            onHint();
        } else {
            return;
        }
        event.preventDefault();
    });
}
