// Shows the positions that a guide asks for, in a game panel whose user only watches. A board that is too large
// or too dense for the canvas gives way to the library's drawing of it.
import { Gesture } from "../constants.js";
import { findPart, showSvg } from "../dom.js";

/**
 * @typedef {object} Position
 * @property {string[]} [played] The moves that lead to it.
 * @property {string} [next] The move to ring.
 * @property {number} [gadget] The index of the gadget to highlight.
 */

export class GuidedBoard {
    /** @type {Position | null} The position that was asked for last. */
    #wanted = null;
    /** The work of showing that position. Each piece of such work waits for the one before. */
    #work = Promise.resolve();

    /** @param {import("./game_panel.js").GamePanel} panel @param {import("../worker_client.js").WorkerClient} session */
    constructor(panel, session) {
        this.panel = panel;
        this.session = session;
        this.scene = findPart(panel.root, "scene", HTMLImageElement);
    }

    /** Drops the work that has not begun. */
    stop() {
        this.#wanted = null;
    }

    /** Fits the board to its place, and chooses between the canvas and the drawing. */
    layOut() {
        const { board } = this.panel;
        board.viewport.hidden = false;
        board.layOut();
        board.viewport.hidden = board.isWatched && (board.scrolls || board.look?.isRuled === true);
        this.scene.hidden = !board.viewport.hidden;
        return this.draw();
    }

    /** Renews the drawing, if it is shown. */
    async draw() {
        const { board, gadgets } = this.panel;
        const { clientWidth, clientHeight } = this.scene;
        if (!board.look || clientWidth === 0 || clientHeight === 0) return;
        const rings = board.ringed.flatMap(({ x, y }) => [x, y]).join(" ");
        const { svg } = await this.session.call("draw", clientWidth, clientHeight, gadgets.chosenLabel, rings);
        showSvg(this.scene, svg);
    }

    /**
     * Shows the position. If a later one is asked for before its turn comes, it is skipped.
     * @param {Position} position
     */
    goTo(position) {
        const show = async () => (position === this.#wanted ? this.#show(position) : undefined);
        this.#wanted = position;
        this.#work = this.#work.then(show, show);
        return this.#work;
    }

    /** @param {Position} position */
    async #show(position) {
        const { panel, session } = this;
        const { played = [], next = "", gadget = null } = position;
        const current = panel.moves === "" ? [] : panel.moves.split(" ");
        const goesOn = current.every((move, index) => move === played[index]);
        const more = played.slice(goesOn ? current.length : 0);
        const states = await Promise.all([
            ...(goesOn ? [] : [session.call("input", Gesture.restart, 0, 0)]),
            session.call("play", more.join(" ")),
            session.call("suggest", next),
        ]);
        const isAnimated = goesOn && more.length === 1 && this.scene.hidden;
        const shown = panel.show(Object.assign({}, ...states, { events: isAnimated ? states[0].events : [] }));
        if (position !== this.#wanted) return shown;
        panel.gadgets.choose(gadget);
        await Promise.all([shown, this.draw()]);
        panel.revealMarks();
    }
}
