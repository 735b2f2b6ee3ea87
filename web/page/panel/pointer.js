// Turns the mouse and touches on a board into the library's gestures.
import { cellsOf, placeWaitingPiece } from "../board/overlays.js";
import { Gesture } from "../constants.js";

const NOWHERE = { x: -1, y: -1 };
/** A finger that has moved further than this, in CSS pixels, is swiping and not tapping. */
const TAP_DISTANCE = 12;

/** @typedef {import("../board/board.js").Board} Board */
/** @typedef {(gesture: number, cell?: Cell) => void} SendGesture */

/** @param {Cell} a @param {Cell} b */
function isSameCell(a, b) {
    return a.x === b.x && a.y === b.y;
}

/** A button or a finger that is down on the board. */
class Press {
    /** True once it has become a drag, or a swipe that makes no move. */
    hasMoved = false;

    /** @param {Board} board @param {SendGesture} send @param {PointerEvent} first */
    constructor(board, send, first) {
        this.board = board;
        this.send = send;
        this.first = this.latest = first;
        this.firstCell = this.latestCell = board.cellAt(first);
    }

    /** @param {PointerEvent} event */
    move(event) {
        const { board, first } = this;
        if (board.look?.joinsCells) {
            this.#dragTo(event);
        } else {
            const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
            this.hasMoved ||= first.pointerType !== "mouse" && distance > TAP_DISTANCE;
            // A swipe that the browser has not taken for a scroll moves the piece, if there is one.
            const aims = first.pointerType === "mouse" || (this.hasMoved && board.state?.pieces);
            if (aims) this.send(Gesture.point, board.cellAt(event));
        }
        this.latest = event;
    }

    /** A quick drag skips cells, so it is followed in steps of half a cell. @param {PointerEvent} event */
    #dragTo(event) {
        const { board, latest } = this;
        const [dx, dy] = [event.clientX - latest.clientX, event.clientY - latest.clientY];
        const steps = Math.ceil((2 * Math.hypot(dx, dy)) / board.cellSize);
        for (let step = 1; step <= steps; step++) {
            const share = step / steps;
            const cell = board.cellAt({ clientX: latest.clientX + dx * share, clientY: latest.clientY + dy * share });
            if (isSameCell(cell, this.latestCell)) continue;
            if (!this.hasMoved) this.send(Gesture.grab, this.firstCell);
            this.hasMoved = true;
            this.latestCell = cell;
            this.send(Gesture.drag, cell);
        }
        board.dragPoint = this.hasMoved ? board.pointOf(event) : null;
        board.draw();
    }

    /** @param {PointerEvent} event */
    release(event) {
        const { board } = this;
        if (!this.hasMoved) this.send(Gesture.click, this.#meantCell(event.pointerType === "mouse" ? event : this.first));
        else if (board.look?.joinsCells) this.send(Gesture.confirm);
        board.dragPoint = null;
    }

    /** A tap on the piece that waits above the board drops it where it is marked to land. @param {Point} point */
    #meantCell(point) {
        const { board } = this;
        const { state, look, cellSize } = board;
        const { x, y } = board.pointOf(point);
        const isOnPiece = state && look && placeWaitingPiece(state, look.width).map((place) => board.centreOf(place))
            .some((centre) => Math.max(Math.abs(centre.x - x), Math.abs(centre.y - y)) <= cellSize / 2);
        return (isOnPiece && cellsOf(state.marks)[0]) || board.cellAt(point);
    }

    /** The browser scrolls or zooms, so the press makes no move. */
    cancel() {
        if (this.hasMoved && this.board.look?.joinsCells) this.send(Gesture.cancel);
        this.board.dragPoint = null;
    }
}

/**
 * @param {Board} board
 * @param {SendGesture} send
 * @param {import("./gadgets.js").GadgetList} gadgets On a board that is only watched, a click chooses a gadget.
 */
export function listenToPointer(board, send, gadgets) {
    const { viewport } = board;
    /** @type {Press | null} */
    let press = null;
    /** True if a press has come since the latest click. A screen reader clicks a cell without one. */
    let wasPressed = false;
    let hovered = NOWHERE;

    function cancelPress() {
        press?.cancel();
        press = null;
    }

    viewport.addEventListener("pointerdown", (event) => {
        cancelPress();
        // The viewport itself is hit only on its scroll bars. A second finger scrolls or zooms.
        if (event.button !== 0 || !event.isPrimary || event.target === viewport || board.isWatched) return;
        board.cursor = null;
        press = new Press(board, send, event);
        wasPressed = true;
        viewport.setPointerCapture(event.pointerId);
    });
    viewport.addEventListener("pointermove", (event) => {
        if (press) {
            press.move(event);
        } else if (event.pointerType !== "touch" && !isSameCell(board.cellAt(event), hovered)) {
            hovered = board.cellAt(event);
            if (!board.isWatched) send(Gesture.point, hovered);
            gadgets.pointAt(hovered);
        }
    });
    viewport.addEventListener("pointerup", (event) => {
        press?.release(event);
        press = null;
    });
    viewport.addEventListener("pointercancel", cancelPress);
    viewport.addEventListener("pointerleave", () => {
        hovered = NOWHERE;
        if (!board.isWatched) send(Gesture.point, board.cursor ?? NOWHERE);
        gadgets.pointAt(NOWHERE);
    });
    viewport.addEventListener("click", (event) => {
        const cell = board.cells.cellOf(event.target);
        if (board.isWatched && event.target !== viewport) gadgets.chooseAt(board.cellAt(event));
        else if (cell && (!wasPressed || event.detail === 0)) send(Gesture.click, cell);
        wasPressed = false;
    });
    // A right click, or a long press, erases a number.
    viewport.addEventListener("contextmenu", (event) => {
        if (board.isWatched || board.tileAt(board.cellAt(event)).number === 0 || !board.look?.isRuled) return;
        event.preventDefault();
        cancelPress();
        send(Gesture.erase, board.cellAt(event));
    });
}
