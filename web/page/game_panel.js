// One game in play: its board, its buttons and its messages. Every view is built from these.
import { Board } from "./board.js";
import { ACTION_KEYS, listenToKeys, listenToPointer } from "./controls.js";
import { attempt, makeButton, part, sentence } from "./dom.js";
import { Engine } from "./worker_client.js";
import { GadgetList } from "./gadgets.js";
import { describe, Search } from "./search.js";
import { Gesture } from "./constants.js";

const HINT_SECONDS = 1, EMBED_SECONDS = 10, ZOOM = 1.3, WATCH_MILLISECONDS = 12000, LONGEST_PAUSE = 350;

export class Table {
    #session = new Engine();
    #watches = 0;
    /** The moves so far. */
    moves = "";

    /** @param {HTMLElement} root */
    constructor(root) {
        root.append(part(document, "table", HTMLTemplateElement).content.cloneNode(true));
        root.hidden = true;
        this.root = root;
        this.board = new Board(this.#part("board"));
        this.gadgets = new GadgetList(this.#part("gadgets"), this.board);
        this.search = new Search(this.#part("search"));
        /** @type {import("./controls.js").Send} */
        const send = (gesture, cell) => this.#try(() => this.#input(gesture, cell), gesture === Gesture.point);
        listenToPointer(this.board, send, (cell) => this.gadgets.pointAt(cell));
        listenToKeys(this.board, send, () => this.#try(() => this.solve(true)));
        const number = part(root, "number", HTMLInputElement);
        number.addEventListener("input", () => send(Gesture.number, { x: number.valueAsNumber || 0, y: 0 }));
        const buttons = {
            undo: () => this.#input(Gesture.undo),
            redo: () => this.#input(Gesture.redo),
            restart: () => this.#input(Gesture.restart),
            hint: () => this.solve(true),
            solve: () => this.solve(false),
            watch: async () => (this.#isWatching ? this.#stopWatching() : this.watch()),
            prove: async () => (await this.suggestWitness()) && this.watch(),
            smaller: async () => this.board.zoom(1 / ZOOM),
            larger: async () => this.board.zoom(ZOOM),
            overview: () => this.#showOverview(),
        };
        for (const [name, work] of Object.entries(buttons)) {
            this.#part(name).addEventListener("click", () => this.#try(work));
        }
    }

    /** @param {string} name */
    #part(name) {
        return part(this.root, name, HTMLElement);
    }

    /** @param {() => Promise<unknown>} work */
    #try(work, keepsNotice = false) {
        return keepsNotice ? work() : attempt(this.#part("notice"), work);
    }

    /** @param {string} text */
    tell(text) {
        this.#part("notice").textContent = text;
    }

    /** After an error the game before goes on. `game` is for a text that names none. @param {string} text */
    async open(text, game = "", moves = "") {
        const puzzle = await this.#session.call("open", text, game);
        this.search.abandon();
        this.#stopWatching();
        this.root.hidden = false;
        this.#part("name").textContent = puzzle.name;
        this.#part("rules").textContent = puzzle.heading;
        this.#part("help").textContent = puzzle.howToPlay;
        this.#part("number-field").hidden = !puzzle.takesNumbers;
        this.#part("prove").hidden = puzzle.gadgets.length === 0;
        this.#part("actions").replaceChildren(...puzzle.actions.map((action, index) => {
            const button = makeButton(action, () => this.#try(() => this.#input(Gesture.act, { x: index, y: 0 })));
            button.title = `Key: ${ACTION_KEYS[index]}`;
            return button;
        }));
        this.tell(sentence(puzzle.note));
        this.gadgets.open(puzzle.gadgets);
        this.board.open(puzzle);
        this.#showWords(puzzle);
        if (moves) await this.#show(await this.#session.call("enter", moves));
        return puzzle;
    }

    /** @param {number} gesture @param {Cell} [cell] */
    async #input(gesture, { x, y } = { x: 0, y: 0 }) {
        if (gesture !== Gesture.point) this.#stopWatching();
        await this.#show(await this.#session.call("input", gesture, x, y));
    }

    /** @param {State} state */
    #showWords(state) {
        this.moves = state.moves ?? this.moves;
        this.#part("status").textContent = state.status;
        this.#part("message").textContent = state.message;
        this.#part("message").dataset.phase = state.phase;
        for (const name of ["undo", "restart"]) this.#part(name).toggleAttribute("disabled", state.played === 0);
        for (const name of ["redo", "watch"]) this.#part(name).toggleAttribute("disabled", state.toRedo === 0);
        for (const name of ["hint", "solve"]) this.#part(name).toggleAttribute("disabled", state.phase === "won");
        if (state.tiles) this.#part("witness").textContent = "";
    }

    /** @param {State} state */
    async #show(state) {
        if (state.tiles) this.search.abandon();
        this.#showWords(state);
        const settled = this.board.update(state);
        if (state.tiles && state.phase === "won" && this.board.puzzle?.gadgets.length) {
            const { problem, witness, reason } = await this.#session.call("lift", this.board.puzzle.text, this.moves);
            this.#part("witness").textContent = witness === null
                ? sentence(reason)
                : `Read back from the win, and checked, a witness of ${problem}:\n${witness.trim() || "(empty)"}`;
        }
        await settled;
    }

    /** They become the moves to redo or to watch. @param {string} moves */
    async suggest(moves) {
        await this.#show(await this.#session.call("suggest", moves));
        this.#revealMarks();
    }

    #revealMarks() {
        const mark = this.board.state?.marks[0];
        if (mark) this.board.reveal({ x: mark[2], y: mark[3] });
    }

    /** @param {boolean} isHint */
    async solve(isHint) {
        const text = this.board.puzzle?.text ?? "";
        const seconds = isHint ? HINT_SECONDS : Number(part(this.root, "seconds", HTMLSelectElement).value);
        this.#stopWatching();
        const solution = await this.search.run(seconds, (engine) => engine.call("solve", text, this.moves, seconds));
        const line = solution?.steps.slice(0, isHint ? 1 : undefined).join(" ") ?? this.search.best;
        if (line) await this.suggest(line);
        const words = solution ? describe(solution, isHint) : `Cancelled${line ? ", with the best line so far" : ""}.`;
        this.tell(line ? `${words} ${isHint ? "Redo" : "Watch"} plays it.` : words);
    }

    /** Starts again, with the moves that a witness of the source gives. False if there are none. */
    async suggestWitness() {
        const text = this.board.puzzle?.text ?? "";
        await this.#input(Gesture.restart);
        const found = await this.search.run(EMBED_SECONDS, (engine) => engine.call("embed", text));
        if (found?.status === "solved") await this.suggest(found.moves);
        else this.tell(found ? sentence(found.reason || "no witness was found in the time") : "Cancelled.");
        return found?.status === "solved";
    }

    get #isWatching() {
        return this.#part("watch").getAttribute("aria-pressed") === "true";
    }

    #stopWatching() {
        this.#watches++;
        this.#part("watch").setAttribute("aria-pressed", "false");
    }

    /** Plays the moves to redo. A long line goes faster. */
    async watch() {
        const watch = ++this.#watches;
        const each = WATCH_MILLISECONDS / (this.board.state?.toRedo ?? 1);
        this.#part("watch").setAttribute("aria-pressed", "true");
        while (this.board.state?.toRedo) {
            this.#revealMarks();
            await new Promise((resolve) => setTimeout(resolve, Math.min(each, LONGEST_PAUSE)));
            if (watch !== this.#watches) return;
            const state = await this.#session.call("input", Gesture.redo, 0, 0);
            await this.#show(each < LONGEST_PAUSE / 3 ? { ...state, events: [] } : state);
            if (!state.tiles) break;
        }
        if (watch === this.#watches) this.#stopWatching();
    }

    /** As an image, an SVG runs no script. */
    async #showOverview() {
        const { svg } = await this.#session.call("picture");
        const image = part(document, "overview-image", HTMLImageElement);
        URL.revokeObjectURL(image.src);
        image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
        part(document, "overview-file", HTMLAnchorElement).href = image.src;
        part(document, "overview-dialog", HTMLDialogElement).showModal();
    }
}
