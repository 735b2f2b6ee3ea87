// A button for each gadget of a board. Pointing at a button highlights its gadget, and pressing it shows
// the gadget's role. Pointing at a tile marks the buttons of its gadgets.
import { findPart, makeButton, pressOnly } from "../dom.js";

const MAX_BUTTONS = 300;

export class GadgetList {
    /** @type {Gadget[]} */
    #gadgets = [];
    /** @type {HTMLElement[]} */
    #buttons = [];
    /** @type {number | null} The index of the gadget that is highlighted while no button is pointed at. */
    #chosen = null;
    /** It is called when the user has pressed a gadget. */
    onChoice = () => {};

    /** @param {HTMLElement} root @param {import("../board/board.js").Board} board */
    constructor(root, board) {
        this.root = root;
        this.board = board;
    }

    /** @param {Gadget[]} gadgets */
    open(gadgets) {
        const list = findPart(this.root, "gadgets", HTMLElement);
        this.#gadgets = gadgets;
        this.#buttons = gadgets.slice(0, MAX_BUTTONS).map((_, index) => this.#buttonFor(index));
        list.replaceChildren(...this.#buttons);
        if (gadgets.length > MAX_BUTTONS) list.append(`and ${gadgets.length - MAX_BUTTONS} more`);
        list.hidden = gadgets.length === 0;
        this.choose(null);
    }

    get chosenLabel() {
        return this.#chosen === null ? "" : this.#gadgets[this.#chosen].label;
    }

    /** @param {number} index */
    #buttonFor(index) {
        const button = makeButton(this.#gadgets[index].label, () => this.#toggle(index));
        button.addEventListener("pointerenter", () => this.#highlight(index));
        button.addEventListener("pointerleave", () => this.#highlight(this.#chosen));
        return button;
    }

    /** Shows the gadget's role, or hides it if it is shown. @param {number} index */
    #toggle(index) {
        const isShown = index === this.#chosen && !findPart(this.root, "role-box", HTMLElement).hidden;
        this.choose(isShown ? null : index, true);
        this.onChoice();
    }

    /** @param {number | null} index */
    choose(index, showsRole = false) {
        const gadget = index !== null && showsRole ? this.#gadgets[index] : null;
        this.#chosen = index;
        findPart(this.root, "role-box", HTMLElement).hidden = !gadget;
        findPart(this.root, "role-label", HTMLElement).textContent = gadget ? `${gadget.label}:` : "";
        findPart(this.root, "role", HTMLElement).textContent = gadget?.role ?? "";
        this.#highlight(index);
    }

    /** Chooses the smallest gadget that has this cell. @param {Cell} cell */
    chooseAt(cell) {
        const areaOf = (/** @type {number} */ index) => this.board.frames[index].width * this.board.frames[index].height;
        const [smallest] = [...this.#gadgets.keys()].filter((index) => this.board.isInGadget(index, cell))
            .sort((a, b) => areaOf(a) - areaOf(b));
        if (smallest === undefined) this.choose(null);
        else this.#toggle(smallest);
    }

    /** @param {number | null} index */
    #highlight(index) {
        const frame = index === null ? null : this.board.frames[index];
        this.board.highlighted = index;
        pressOnly(this.#buttons, index === null ? null : this.#buttons[index]);
        if (frame?.width) this.board.reveal({ x: frame.x + (frame.width >> 1), y: frame.y + (frame.height >> 1) });
        else this.board.draw();
    }

    /** Marks the buttons of the gadgets that have this cell. @param {Cell} cell */
    pointAt(cell) {
        this.#buttons.forEach((button, index) => button.classList.toggle("pointed", this.board.isInGadget(index, cell)));
    }
}
