// A button for each gadget of a board. Pointing at either lights both.
import { covers } from "./board.js";
import { makeButton, pressOnly } from "./dom.js";

const MOST_BUTTONS = 300;

export class GadgetList {
    /** @type {Map<Gadget, HTMLElement>} */
    #buttons = new Map();
    /** @type {Gadget | null} stays lit while nothing is pointed at */
    #chosen = null;

    /** @param {HTMLElement} root @param {import("./board.js").Board} board */
    constructor(root, board) {
        this.root = root;
        this.board = board;
    }

    /** @param {Gadget[]} gadgets */
    open(gadgets) {
        this.#chosen = null;
        this.#buttons = new Map(gadgets.slice(0, MOST_BUTTONS).map((gadget) => [gadget, this.#buttonFor(gadget)]));
        this.root.replaceChildren(...this.#buttons.values());
        if (gadgets.length > MOST_BUTTONS) this.root.append(`and ${gadgets.length - MOST_BUTTONS} more`);
        this.root.hidden = gadgets.length === 0;
    }

    /** @param {Gadget} gadget */
    #buttonFor(gadget) {
        const button = makeButton(gadget.label, () => this.#light((this.#chosen = this.#chosen === gadget ? null : gadget)));
        button.addEventListener("pointerenter", () => this.#light(gadget));
        button.addEventListener("pointerleave", () => this.#light(this.#chosen));
        return button;
    }

    /** @param {Gadget | null} gadget */
    #light(gadget) {
        this.board.lit = gadget;
        pressOnly(this.#buttons.values(), (gadget && this.#buttons.get(gadget)) ?? null);
        if (gadget) this.board.reveal(gadget);
        else this.board.draw();
    }

    /** Marks the buttons of the gadgets that this cell's tile came from. @param {Cell} cell */
    pointAt(cell) {
        const origin = this.board.originOf(cell);
        for (const [gadget, button] of this.#buttons) button.classList.toggle("pointed", covers(gadget, origin));
    }
}
