// Turns the mouse, touches and keys on a board into the library's gestures.
import { Gesture } from "./constants.js";

const NOWHERE = { x: -1, y: -1 };
/** @type {Record<string, Cell>} */
const ARROWS = {
    ArrowLeft: { x: -1, y: 0 }, ArrowRight: { x: 1, y: 0 }, ArrowUp: { x: 0, y: 1 }, ArrowDown: { x: 0, y: -1 },
};
/** @type {Record<string, keyof Constants["gestures"]>} */
const GESTURE_KEYS = { u: "undo", r: "redo", Escape: "cancel" };
/** The keys that press the game's own buttons. */
export const BUTTON_KEYS = ["z", "x"];
/** A longer number might not fit in 32 bits. */
const MAX_DIGITS = 9;

/** @typedef {(gesture: number, cell?: Cell) => void} SendGesture */

/**
 * @param {import("./board.js").Board} board
 * @param {SendGesture} send
 * @param {import("./gadgets.js").GadgetList} gadgets On a board that is only watched, a click chooses a gadget.
 */
export function listenToPointer(board, send, gadgets) {
    const { viewport } = board;
    let lastCell = NOWHERE;
    /**
     * What the press of the button or finger means so far. An "aiming" press clicks where it is released.
     * A "joining" press has clicked already, and becomes "dragged" once it reaches another cell.
     * @type {"none" | "aiming" | "joining" | "dragged"}
     */
    let press = "none";

    viewport.addEventListener("pointerdown", (event) => {
        // The viewport itself is hit only on its scroll bars.
        if (event.button !== 0 || event.target === viewport || board.isWatched) return;
        lastCell = board.cellAt(event);
        board.cursor = null;
        // A finger on a board that scrolls may mean to scroll it.
        const mayScroll = event.pointerType === "touch" && board.scrolls;
        press = board.puzzle?.joinsCells && !mayScroll ? "joining" : "aiming";
        send(press === "joining" ? Gesture.click : Gesture.point, lastCell);
        viewport.setPointerCapture(event.pointerId);
    });
    viewport.addEventListener("pointermove", (event) => {
        const cell = board.cellAt(event);
        if (cell.x === lastCell.x && cell.y === lastCell.y) return;
        lastCell = cell;
        if (press === "joining") press = "dragged";
        if (!board.isWatched) send(press === "dragged" ? Gesture.drag : Gesture.point, cell);
        if (press === "none") gadgets.pointAt(cell);
    });
    viewport.addEventListener("click", (event) => {
        if (board.isWatched && event.target !== viewport) gadgets.chooseAt(board.cellAt(event));
    });
    viewport.addEventListener("pointerup", (event) => {
        if (press === "dragged") send(Gesture.confirm);
        if (press === "aiming") send(Gesture.click, board.cellAt(event));
        press = "none";
    });
    viewport.addEventListener("pointerleave", () => {
        press = "none";
        lastCell = NOWHERE;
        if (!board.isWatched) send(Gesture.point, NOWHERE);
        gadgets.pointAt(NOWHERE);
    });
}

/** @param {import("./board.js").Board} board @param {SendGesture} send @param {() => void} onHint */
export function listenToKeys(board, send, onHint) {
    // Digits that are typed in a row form one number.
    let digits = "";
    board.viewport.addEventListener("keydown", (event) => {
        const { puzzle, state } = board;
        const { key } = event;
        if (!puzzle || !state || board.isWatched || event.ctrlKey || event.metaKey || event.altKey) return;
        const cursor = board.cursor ?? { x: 0, y: 0 };
        digits = /^\d$/.test(key) ? (digits + key).slice(-MAX_DIGITS) : "";
        if (key in ARROWS) {
            board.cursor = {
                x: Math.min(Math.max(cursor.x + ARROWS[key].x, 0), puzzle.width - 1),
                y: Math.min(Math.max(cursor.y + ARROWS[key].y, 0), puzzle.height - 1),
            };
            board.reveal(board.cursor);
            send(Gesture.point, board.cursor);
        } else if (key === "Enter" && (state.suggests || state.pending.length > 1)) {
            send(state.suggests ? Gesture.redo : Gesture.confirm);
        } else if (key === " " || key === "Enter") {
            board.cursor = cursor;
            send(Gesture.click, cursor);
        } else if (digits) {
            send(Gesture.number, { x: Number(digits), y: 0 });
        } else if (BUTTON_KEYS.includes(key)) {
            send(Gesture.press, { x: BUTTON_KEYS.indexOf(key), y: 0 });
        } else if (key in GESTURE_KEYS) {
            send(Gesture[GESTURE_KEYS[key]]);
        } else if (key === "h") {
            onHint();
        } else {
            return;
        }
        event.preventDefault();
    });
}
