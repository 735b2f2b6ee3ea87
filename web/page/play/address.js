// Keeps the address at the board that is shown. The address is a link to the position, which works anywhere. The
// entry of the browser's history also has the ID of the saved board, so Reload and Back bring back the latest moves.
import { linkTo } from "../link.js";

/** Browsers refuse to change the address too often, so it is written at most once in this time. */
const PAUSE_MILLISECONDS = 150;
/** They also refuse a very long one. */
const LONGEST_ADDRESS = 500000;

/** Returns the ID of the saved board that the current entry of the history stands for, or "". */
export function idOfEntry() {
    return String(history.state?.board ?? "");
}

/**
 * Returns true if the address came by a reload. If the address is written while a reload is under way, Chromium loads
 * the earlier one and drops the entry's ID.
 */
export function wasReloaded() {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    return arrival?.type === "reload" && arrival.name === location.href;
}

export class Address {
    /** @type {import("./saved_boards.js").SavedBoard | null} The board whose link is still to be written. */
    #waiting = null;
    #isWriting = false;

    /** @param {import("./saved_boards.js").SavedBoard} board @param {boolean} startsEntry */
    async follow(board, startsEntry) {
        if (idOfEntry() !== board.id) history[startsEntry ? "pushState" : "replaceState"]({ board: board.id }, "");
        this.#waiting = board;
        if (this.#isWriting) return;
        this.#isWriting = true;
        try {
            while (this.#waiting) await this.#writeLink(this.#waiting);
        } finally {
            this.#isWriting = false;
        }
    }

    /** @param {import("./saved_boards.js").SavedBoard} board */
    async #writeLink({ id, text, moves }) {
        this.#waiting = null;
        const link = await linkTo("board", { text, moves });
        if (idOfEntry() === id) history.replaceState(history.state, "", link.length > LONGEST_ADDRESS ? "#play" : link);
        await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
    }
}
