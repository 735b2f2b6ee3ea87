// A panel in which one game is played. It holds the board, the buttons and the messages, and has a worker
// that keeps the game's session. Every view is built from such panels.
import { Board } from "./board.js";
import { Gesture } from "./constants.js";
import { BUTTON_KEYS, listenToKeys, listenToPointer } from "./controls.js";
import { asSentence, findPart, makeButton, showErrorOf } from "./dom.js";
import { GadgetList } from "./gadgets.js";
import { describe, Search } from "./search.js";
import { WorkerClient } from "./worker_client.js";

const HINT_SECONDS = 1, EMBED_SECONDS = 10, ZOOM_FACTOR = 1.3;
// Watching a line should take about WATCH_MILLISECONDS, with a limit on the pause before each move.
const WATCH_MILLISECONDS = 12000, LONGEST_PAUSE_MILLISECONDS = 350;

export class GamePanel {
    #session = new WorkerClient();
    /** It rises when watching starts or stops, so that an earlier `watch` can tell that it must end. */
    #watchId = 0;
    /** The moves that have been played, with blanks between. */
    moves = "";

    /** @param {HTMLElement} root */
    constructor(root) {
        root.append(findPart(document, "game-panel", HTMLTemplateElement).content.cloneNode(true));
        root.hidden = true;
        this.root = root;
        this.board = new Board(this.#findPart("board"));
        this.gadgets = new GadgetList(this.#findPart("gadgets"), this.board);
        this.search = new Search(this.#findPart("search"));
        /** @type {import("./controls.js").SendGesture} */
        const send = (gesture, cell) => this.#perform(() => this.#input(gesture, cell), gesture === Gesture.point);
        listenToPointer(this.board, send, (cell) => this.gadgets.pointAt(cell));
        listenToKeys(this.board, send, () => this.#perform(() => this.solve(true)));
        const number = findPart(root, "number", HTMLInputElement);
        number.addEventListener("input", () => send(Gesture.number, { x: number.valueAsNumber || 0, y: 0 }));
        const buttons = {
            undo: () => this.#input(Gesture.undo),
            redo: () => this.#input(Gesture.redo),
            restart: () => this.#input(Gesture.restart),
            hint: () => this.solve(true),
            solve: () => this.solve(false),
            watch: async () => (this.#isWatching ? this.#stopWatching() : this.watch()),
            prove: async () => (await this.suggestWitness()) && this.watch(),
            smaller: async () => this.board.zoom(1 / ZOOM_FACTOR),
            larger: async () => this.board.zoom(ZOOM_FACTOR),
            overview: () => this.#showOverview(),
        };
        for (const [name, work] of Object.entries(buttons)) {
            this.#findPart(name).addEventListener("click", () => this.#perform(work));
        }
    }

    /** @param {string} name */
    #findPart(name) {
        return findPart(this.root, name, HTMLElement);
    }

    /**
     * Does the work, and shows its error as the notice. Mere pointing keeps the notice that is there.
     * @param {() => Promise<unknown>} work
     */
    #perform(work, keepsNotice = false) {
        return keepsNotice ? work() : showErrorOf(this.#findPart("notice"), work);
    }

    /** @param {string} text */
    showNotice(text) {
        this.#findPart("notice").textContent = text;
    }

    /**
     * Opens a puzzle and plays the moves. If the text is refused, the earlier game goes on.
     * @param {string} text
     * @param {string} game The game of a text that names none.
     */
    async open(text, game = "", moves = "") {
        const puzzle = await this.#session.call("open", text, game);
        this.search.abandon();
        this.#stopWatching();
        this.root.hidden = false;
        this.#findPart("name").textContent = puzzle.name;
        this.#findPart("rules").textContent = puzzle.heading;
        this.#findPart("help").textContent = puzzle.howToPlay;
        this.#findPart("number-field").hidden = !puzzle.takesNumbers;
        this.#findPart("prove").hidden = puzzle.gadgets.length === 0;
        this.#findPart("game-buttons").replaceChildren(...puzzle.buttons.map((name, index) => {
            const button = makeButton(name, () => this.#perform(() => this.#input(Gesture.press, { x: index, y: 0 })));
            button.title = `Key: ${BUTTON_KEYS[index]}`;
            return button;
        }));
        const others = puzzle.puzzlesInText > 1
            ? `the text holds ${puzzle.puzzlesInText} puzzles, and the page opens only the first` : "";
        this.showNotice([others, puzzle.note].filter(Boolean).map(asSentence).join(" "));
        this.gadgets.open(puzzle.gadgets);
        this.board.open(puzzle);
        this.#showStatus(puzzle);
        if (moves) await this.#show(await this.#session.call("play", moves));
        return puzzle;
    }

    /** @param {number} gesture @param {Cell} [cell] */
    async #input(gesture, { x, y } = { x: 0, y: 0 }) {
        if (gesture !== Gesture.point) this.#stopWatching();
        await this.#show(await this.#session.call("input", gesture, x, y));
    }

    /** @param {State} state */
    #showStatus(state) {
        this.moves = state.moves ?? this.moves;
        this.#findPart("status").textContent = state.status;
        this.#findPart("message").textContent = state.message;
        this.#findPart("message").dataset.phase = state.phase;
        for (const name of ["undo", "restart"]) this.#findPart(name).toggleAttribute("disabled", state.played === 0);
        for (const name of ["redo", "watch"]) this.#findPart(name).toggleAttribute("disabled", state.toRedo === 0);
        for (const name of ["hint", "solve"]) this.#findPart(name).toggleAttribute("disabled", state.phase === "won");
        if (state.tiles) this.#findPart("witness").textContent = "";
    }

    /** Shows a new state. If it wins a board of a reduction, the witness is shown too. @param {State} state */
    async #show(state) {
        if (state.tiles) this.search.abandon();
        this.#showStatus(state);
        const settled = this.board.update(state);
        if (state.tiles && state.phase === "won" && this.board.puzzle?.gadgets.length) {
            const { problem, witness, reason } = await this.#session.call("lift", this.board.puzzle.text, this.moves);
            this.#findPart("witness").textContent = witness === null
                ? asSentence(reason)
                : `Read back from the win, and checked, a witness of ${problem}:\n${witness.trim() || "(empty)"}`;
        }
        await settled;
    }

    /** Makes these the moves to redo or to watch. @param {string} moves */
    async suggest(moves) {
        await this.#show(await this.#session.call("suggest", moves));
        this.#revealMarks();
    }

    #revealMarks() {
        const mark = this.board.state?.marks[0];
        if (mark) this.board.reveal({ x: mark[2], y: mark[3] });
    }

    /** Searches from the current position, and suggests the line or its first move. @param {boolean} isHint */
    async solve(isHint) {
        const text = this.board.puzzle?.text ?? "";
        const seconds = isHint ? HINT_SECONDS : Number(findPart(this.root, "seconds", HTMLSelectElement).value);
        this.#stopWatching();
        const solution = await this.search.run(seconds, (client) => client.call("solve", text, this.moves, seconds));
        const line = solution?.steps.slice(0, isHint ? 1 : undefined).join(" ") ?? this.search.bestLine;
        if (line) await this.suggest(line);
        const words = solution ? describe(solution, isHint) : `Cancelled${line ? ", with the best line so far" : ""}.`;
        this.showNotice(line ? `${words} ${isHint ? "Redo" : "Watch"} plays it.` : words);
    }

    /** Restarts, and suggests the moves that a witness of the source gives. Returns false if there are none. */
    async suggestWitness() {
        const text = this.board.puzzle?.text ?? "";
        await this.#input(Gesture.restart);
        const found = await this.search.run(EMBED_SECONDS, (client) => client.call("embed", text));
        if (found?.status === "solved") await this.suggest(found.moves);
        else this.showNotice(found ? asSentence(found.reason || "no witness was found in the time") : "Cancelled.");
        return found?.status === "solved";
    }

    get #isWatching() {
        return this.#findPart("watch").getAttribute("aria-pressed") === "true";
    }

    #stopWatching() {
        this.#watchId++;
        this.#findPart("watch").setAttribute("aria-pressed", "false");
    }

    /** Plays the moves to redo, one by one. A long line goes faster, and a very long one is not animated. */
    async watch() {
        const id = ++this.#watchId;
        const millisecondsPerMove = WATCH_MILLISECONDS / (this.board.state?.toRedo ?? 1);
        this.#findPart("watch").setAttribute("aria-pressed", "true");
        while (this.board.state?.toRedo) {
            this.#revealMarks();
            await new Promise((resolve) => setTimeout(resolve, Math.min(millisecondsPerMove, LONGEST_PAUSE_MILLISECONDS)));
            if (id !== this.#watchId) return;
            const state = await this.#session.call("input", Gesture.redo, 0, 0);
            const isTooFastToAnimate = millisecondsPerMove < LONGEST_PAUSE_MILLISECONDS / 3;
            await this.#show(isTooFastToAnimate ? { ...state, events: [] } : state);
            if (!state.tiles) break;
        }
        if (id === this.#watchId) this.#stopWatching();
    }

    /** Shows the whole starting board. The SVG goes into an image element, where it can run no script. */
    async #showOverview() {
        const { svg } = await this.#session.call("picture");
        const image = findPart(document, "overview-image", HTMLImageElement);
        URL.revokeObjectURL(image.src);
        image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
        findPart(document, "overview-file", HTMLAnchorElement).href = image.src;
        findPart(document, "overview-dialog", HTMLDialogElement).showModal();
    }
}
