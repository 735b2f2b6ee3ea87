// A button for each gadget of a board. Pointing at a button highlights its gadget, and pointing at a tile
// marks the buttons of its gadgets.
import { covers } from "./board.js";
import { makeButton, pressOnly } from "./dom.js";

const MAX_BUTTONS = 300;

export class GadgetList {
    /** @type {Map<Gadget, HTMLElement>} */
    #buttons = new Map();
    /** @type {Gadget | null} The gadget that was clicked. It is highlighted while no button is pointed at. */
    #chosen = null;

    /** @param {HTMLElement} root @param {import("./board.js").Board} board */
    constructor(root, board) {
        this.root = root;
        this.board = board;
    }

    /** @param {Gadget[]} gadgets */
    open(gadgets) {
        this.#chosen = null;
        this.#buttons = new Map(gadgets.slice(0, MAX_BUTTONS).map((gadget) => [gadget, this.#buttonFor(gadget)]));
        this.root.replaceChildren(...this.#buttons.values());
        if (gadgets.length > MAX_BUTTONS) this.root.append(`and ${gadgets.length - MAX_BUTTONS} more`);
        this.root.hidden = gadgets.length === 0;
    }

    /** @param {Gadget} gadget */
    #buttonFor(gadget) {
        const button = makeButton(gadget.label, () => {
            this.#chosen = this.#chosen === gadget ? null : gadget;
            this.#highlight(this.#chosen);
        });
        button.addEventListener("pointerenter", () => this.#highlight(gadget));
        button.addEventListener("pointerleave", () => this.#highlight(this.#chosen));
        return button;
    }

    /** @param {Gadget | null} gadget */
    #highlight(gadget) {
        this.board.highlighted = gadget;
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
