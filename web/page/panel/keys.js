// Turns keys into the library's gestures. They work wherever the focus is, unless they mean something else there.
import { cursorOf, followArrow } from "../board/cursor_keys.js";
import { Gesture } from "../constants.js";

/** @type {Record<string, keyof Constants["gestures"]>} */
const GESTURE_KEYS = { u: "undo", r: "redo", Escape: "cancel" };
/** The keys that press the game's own buttons. */
export const BUTTON_KEYS = ["z", "x"];
/** Digits form one number if each follows the last within this time. */
const DIGIT_MILLISECONDS = 1500;
/** A longer number might not fit in 32 bits. */
const MAX_DIGITS = 9;

/** @typedef {import("../board/board.js").Board} Board */

/** Returns true if the board can be played, and is in sight with nothing over it. @param {Board} board */
function isAtHand({ viewport, isWatched }) {
    const { top, bottom, height } = viewport.getBoundingClientRect();
    return !isWatched && height > 0 && bottom > 0 && top < innerHeight && !viewport.closest("[inert]") &&
        !document.querySelector("dialog[open]");
}

/**
 * Returns true if the key belongs to the element that has the focus.
 * @param {Element} element
 * @param {string} key
 * @param {boolean} wasClicked True if it is a button that got the focus from the mouse, and not from the keyboard.
 */
function belongsTo(element, key, wasClicked) {
    if (element.matches("[data-part=number]")) return !/^([a-z]|Enter)$/.test(key);
    if (element.matches("textarea, select, input:not([type=checkbox])")) return true;
    if (key === "Escape") return document.querySelector(":popover-open") !== null;
    return (key === " " || key === "Enter") && element.matches("button, a, summary, input") && !wasClicked;
}

/** @param {Board} board @param {import("./pointer.js").SendGesture} send @param {() => void} onHint */
export function listenToKeys(board, send, onHint) {
    let digits = "", latestDigitTime = 0;
    /** @type {Element | null} */
    let clicked = null;

    /** Handles the keys that act on the cursor's cell, and returns false for any other. @param {string} key */
    function pressOnBoard(key) {
        const { state } = board;
        const moved = followArrow(board, key);
        if (moved) send(Gesture.point, moved);
        else if (key === "Enter" && state && state.pending.length > 1) send(Gesture.confirm);
        else if (key === "Enter" && state?.suggests) send(Gesture.redo);
        else if (key === " " || key === "Enter") send(Gesture.click, board.moveCursor(cursorOf(board)));
        else if (key === "Backspace" || key === "Delete") send(Gesture.erase, board.cursor ?? state?.entry ?? undefined);
        else if (digits) send(Gesture.number, { x: Number(digits), y: 0 });
        else return false;
        return true;
    }

    /** Handles the keys that stand for a button, and returns false for any other. @param {string} key */
    function pressButton(key) {
        if (BUTTON_KEYS.includes(key)) send(Gesture.press, { x: BUTTON_KEYS.indexOf(key), y: 0 });
        else if (Object.hasOwn(GESTURE_KEYS, key)) send(Gesture[GESTURE_KEYS[key]]);
        else if (key === "h") onHint();
        else return false;
        return true;
    }

    document.addEventListener("click", ({ target, detail }) => {
        clicked = detail > 0 && target instanceof Element ? target.closest("button, a") : null;
    });
    document.addEventListener("keydown", (event) => {
        const { target, timeStamp } = event;
        // A browser that fills in a form sends events without a key.
        const key = event.key?.length === 1 ? event.key.toLowerCase() : event.key;
        if (key === "Tab") clicked = null;
        if (event.ctrlKey || event.metaKey || event.altKey || !isAtHand(board)) return;
        if (target instanceof Element && belongsTo(target, key, target === clicked)) return;
        const earlier = timeStamp - latestDigitTime < DIGIT_MILLISECONDS ? digits : "";
        digits = /^\d$/.test(key) ? (earlier + key).slice(-MAX_DIGITS) : "";
        latestDigitTime = timeStamp;
        if (!pressOnBoard(key) && !pressButton(key)) return;
        event.preventDefault();
        // The board takes the focus, so that Enter and the space bar then act on it.
        board.viewport.focus({ preventScroll: true });
    });
    board.viewport.addEventListener("focus", () => {
        if (!board.isWatched && !board.cursor && board.viewport.matches(":focus-visible")) board.moveCursor(cursorOf(board));
    });
}
