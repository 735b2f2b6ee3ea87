// The words under a board: the library's message on the position, and a notice of the page's own, which may come
// with a button. A notice takes the place of the message until the player's next input.
import { showNamingCells } from "../board/named_cells.js";
import { asSentence, findPart } from "../dom.js";
import { Cancelled } from "../worker_client.js";

/** @typedef {{label: string, work: () => Promise<unknown>}} Action */

export class Messages {
    #message = "";
    #notice = "";
    /** @type {Action | undefined} */
    #action;
    /** @type {[HTMLElement, string][]} Other texts of the panel that may name a cell. */
    #others = [];

    /** @param {HTMLElement} root @param {import("../board/board.js").Board} board */
    constructor(root, board) {
        this.board = board;
        this.message = findPart(root, "message", HTMLElement);
        this.notice = findPart(root, "notice", HTMLElement);
        this.button = findPart(root, "action", HTMLButtonElement);
        this.announcer = findPart(root, "announcer", HTMLElement);
        this.button.addEventListener("click", () => {
            // The button is about to go, and must not take the focus with it.
            board.viewport.focus({ preventScroll: true });
            if (this.#action) this.perform(this.#action.work);
        });
    }

    #show() {
        const message = this.#notice ? "" : this.#message;
        showNamingCells(this.board, [...this.#others, [this.message, message], [this.notice, this.#notice]]);
    }

    /** @param {string} text @param {[HTMLElement, string][]} others */
    showMessage(text, others) {
        this.#message = text;
        this.#others = others;
        this.#show();
    }

    /** @param {string} text @param {Action} [action] */
    showNotice(text, action) {
        this.#notice = text;
        this.#action = action;
        this.button.hidden = !action;
        this.button.textContent = action?.label ?? "";
        this.#show();
    }

    /** Has a screen reader say what others can see on the board. @param {string} text */
    announce(text) {
        this.announcer.textContent = text;
    }

    /** Takes the notice away, and does the work. @param {() => Promise<unknown>} work */
    perform(work) {
        if (this.#notice) this.showNotice("");
        return this.report(work());
    }

    /** Waits for the work. If it fails, its error becomes the notice. @param {Promise<unknown>} work */
    async report(work) {
        try {
            await work;
        } catch (error) {
            if (!(error instanceof Cancelled)) this.showNotice(asSentence(error instanceof Error ? error.message : String(error)));
        }
    }
}
