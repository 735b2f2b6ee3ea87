// A panel in which one game is played. It holds the board, the buttons and the messages, and has a worker
// that keeps the game's session. Every view is built from such panels.
import { Board } from "./board.js";
import { Gesture } from "./constants.js";
import { BUTTON_KEYS, listenToKeys, listenToPointer } from "./controls.js";
import { asSentence, findPart, makeButton, openPicture, showErrorOf } from "./dom.js";
import { GadgetList } from "./gadgets.js";
import { GuidedBoard } from "./guided_board.js";
import { describe, Search } from "./search.js";
import { WorkerClient } from "./worker_client.js";

const HINT_SECONDS = 1, JOB_SECONDS = 10, ZOOM_FACTOR = 1.3;
// Watching a line should take about WATCH_MILLISECONDS, with a limit on the pause before each move.
const WATCH_MILLISECONDS = 12000, LONGEST_PAUSE_MILLISECONDS = 350;

export class GamePanel {
    #session = new WorkerClient();
    /** It rises when watching starts or stops, so that an earlier `watch` can tell that it must end. */
    #watchId = 0;
    /** The moves that have been played, with blanks between. */
    moves = "";
    /** @type {Line | null} A win that is known already. Hints follow it for as long as the user does. */
    knownWin = null;
    /** It is called when the user has changed the position. A line that is watched counts as one change. */
    onMove = () => {};

    /** @param {HTMLElement} root */
    constructor(root) {
        root.append(findPart(document, "game-panel", HTMLTemplateElement).content.cloneNode(true));
        root.hidden = true;
        this.root = root;
        this.board = new Board(this.#findPart("board"));
        this.gadgets = new GadgetList(root, this.board);
        this.guided = new GuidedBoard(this, this.#session);
        this.gadgets.onChoice = () => this.#perform(() => this.guided.draw());
        window.addEventListener("resize", () => this.guided.layOut());
        this.search = new Search(this.#findPart("search"));
        /** @type {import("./controls.js").SendGesture} */
        const send = (gesture, cell) => this.#perform(() => this.#input(gesture, cell), gesture === Gesture.point);
        listenToPointer(this.board, send, this.gadgets);
        listenToKeys(this.board, send, () => this.#perform(() => this.#hint()));
        const number = findPart(root, "number", HTMLInputElement);
        number.addEventListener("input", () => send(Gesture.number, { x: number.valueAsNumber || 0, y: 0 }));
        const buttons = {
            undo: () => this.#input(Gesture.undo),
            redo: () => this.#input(Gesture.redo),
            restart: () => this.#input(Gesture.restart),
            hint: () => this.#hint(),
            solve: () => this.solve(false),
            watch: async () => (this.#isWatching ? this.#stopWatching() : this.watch()),
            smaller: async () => this.board.zoom(1 / ZOOM_FACTOR),
            larger: async () => this.board.zoom(ZOOM_FACTOR),
            overview: () => this.#showPicture("The whole starting board", "", "", 0),
            "close-up": () => this.#showPicture("One gadget at work", "", this.gadgets.chosenLabel, 0),
            waves: () => this.#showPicture("The latest move's waves", this.moves, "", this.board.state?.played ?? 0),
        };
        for (const [name, work] of Object.entries(buttons)) {
            this.#findPart(name).addEventListener("click", () => this.#perform(work));
        }
    }

    /** The file of the puzzle. */
    get text() {
        return this.board.puzzle?.text ?? "";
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
        this.guided.stop();
        this.knownWin = null;
        const puzzle = await this.#session.call("open", text, game);
        this.stop();
        this.root.hidden = false;
        this.#findPart("name").textContent = puzzle.name;
        this.#findPart("rules").textContent = puzzle.heading;
        this.#findPart("help").textContent = puzzle.howToPlay;
        this.#findPart("number-field").hidden = !puzzle.takesNumbers;
        this.#findPart("waves").hidden = puzzle.gadgets.length === 0;
        this.#findPart("game-buttons").replaceChildren(...puzzle.buttons.map((name, index) => {
            const button = makeButton(name, () => this.#perform(() => this.#input(Gesture.press, { x: index, y: 0 })));
            button.title = `Key: ${BUTTON_KEYS[index]}`;
            return button;
        }));
        const others = puzzle.puzzlesInText > 1
            ? `the text holds ${puzzle.puzzlesInText} puzzles, and the page opens only the first` : "";
        this.showNotice([others, puzzle.note].filter(Boolean).map(asSentence).join(" "));
        this.gadgets.open(puzzle.gadgets);
        this.board.viewport.hidden = false;
        this.board.open(puzzle);
        this.#showStatus(puzzle);
        if (moves) await this.show(await this.#session.call("play", moves));
        return puzzle;
    }

    /** Ends any search, any line that is being watched, and any work for a guide. */
    stop() {
        this.guided.stop();
        this.search.abandon();
        this.#stopWatching();
    }

    /** A guided panel hides its controls, and `guided` sets its position. @param {boolean} isGuided */
    setGuided(isGuided) {
        if (isGuided === this.board.isWatched) return;
        this.stop();
        this.showNotice("");
        this.root.classList.toggle("guided", isGuided);
        this.board.isWatched = isGuided;
        this.guided.layOut();
        this.board.reveal({ x: 0, y: 0 });
    }

    /** @param {number} gesture @param {Cell} [cell] */
    async #input(gesture, { x, y } = { x: 0, y: 0 }) {
        if (gesture !== Gesture.point) this.#stopWatching();
        const state = await this.#session.call("input", gesture, x, y);
        const shown = this.show(state);
        if (state.tiles) this.onMove();
        await shown;
    }

    /** @param {State} state */
    #showStatus(state) {
        this.moves = state.moves ?? this.moves;
        this.#findPart("status").textContent = state.status;
        this.#findPart("message").textContent = state.message;
        this.#findPart("message").dataset.phase = state.phase;
        this.#findPart("meaning").textContent = state.meaning;
        this.#findPart("decided").textContent = state.decided && `Decided so far: ${state.decided}.`;
        for (const name of ["undo", "restart", "waves"]) {
            this.#findPart(name).toggleAttribute("disabled", state.played === 0);
        }
        for (const name of ["redo", "watch"]) this.#findPart(name).toggleAttribute("disabled", state.toRedo === 0);
        for (const name of ["hint", "solve"]) this.#findPart(name).toggleAttribute("disabled", state.phase === "won");
        if (state.tiles) this.#findPart("witness").textContent = "";
    }

    /** Shows a new state. If it wins a board of a reduction, the witness is shown too. @param {State} state */
    async show(state) {
        if (state.tiles) this.search.abandon();
        this.#showStatus(state);
        const settled = this.board.update(state);
        if (state.tiles && state.phase === "won" && this.board.puzzle?.gadgets.length) {
            const { moves } = this;
            const { meaning, reason } = await this.#session.call("lift", this.text, moves);
            if (moves === this.moves) {
                this.#findPart("witness").textContent =
                    asSentence(meaning === null ? reason : `read back from your win, and checked: ${meaning}`);
            }
        }
        await settled;
    }

    /** Makes these the moves to redo or to watch. @param {string} moves */
    async suggest(moves) {
        await this.show(await this.#session.call("suggest", moves));
        this.revealMarks();
    }

    revealMarks() {
        const mark = this.board.state?.marks[0];
        if (mark) this.board.reveal({ x: mark[2], y: mark[3] });
    }

    /** A search may not find the win of a proof's large board in time, so a known win comes first. */
    async #hint() {
        const { moves = "", reasons = [] } = this.knownWin ?? {};
        const played = this.board.state?.played ?? 0;
        const followsWin = played < reasons.length && moves.startsWith(played === 0 ? "" : `${this.moves} `);
        if (!followsWin) return this.solve(true);
        this.stop();
        await this.suggest(moves.split(" ")[played]);
        this.showNotice(`Hint, from the guide's win: ${reasons[played]} Redo plays it.`);
    }

    /** Searches from the current position, and suggests the line or its first move. @param {boolean} isHint */
    async solve(isHint) {
        const { text } = this;
        const seconds = isHint ? HINT_SECONDS : Number(findPart(this.root, "seconds", HTMLSelectElement).value);
        this.#stopWatching();
        const solution = await this.search.run(seconds, (client) => client.call("solve", text, this.moves, seconds));
        const line = solution?.steps.slice(0, isHint ? 1 : undefined).join(" ") ?? this.search.bestLine;
        if (line) await this.suggest(line);
        const words = solution ? describe(solution, isHint) : `Cancelled${line ? ", with the best line so far" : ""}.`;
        this.showNotice(line ? `${words} ${isHint ? "Redo" : "Watch"} plays it.` : words);
    }

    get #isWatching() {
        return this.#findPart("watch").getAttribute("aria-pressed") === "true";
    }

    #stopWatching() {
        if (this.#isWatching) this.onMove();
        this.#watchId++;
        this.#findPart("watch").setAttribute("aria-pressed", "false");
    }

    /** Plays the moves to redo, one by one. A long line goes faster, and a very long one is not animated. */
    async watch() {
        const id = ++this.#watchId;
        const millisecondsPerMove = WATCH_MILLISECONDS / (this.board.state?.toRedo ?? 1);
        this.#findPart("watch").setAttribute("aria-pressed", "true");
        while (this.board.state?.toRedo) {
            this.revealMarks();
            await new Promise((resolve) => setTimeout(resolve, Math.min(millisecondsPerMove, LONGEST_PAUSE_MILLISECONDS)));
            if (id !== this.#watchId) return;
            const state = await this.#session.call("input", Gesture.redo, 0, 0);
            const isTooFastToAnimate = millisecondsPerMove < LONGEST_PAUSE_MILLISECONDS / 3;
            await this.show(isTooFastToAnimate ? { ...state, events: [] } : state);
            if (!state.tiles) break;
        }
        if (id === this.#watchId) this.#stopWatching();
    }

    /**
     * Opens a picture of the board. Without a gadget's label or a move's number, it shows the whole of it.
     * @param {string} description
     * @param {string} moves
     * @param {string} gadget
     * @param {number} waves
     */
    async #showPicture(description, moves, gadget, waves) {
        const picture = await this.search
            .run(JOB_SECONDS, (client) => client.call("picture", this.text, moves, gadget, waves));
        if (picture) openPicture(picture.svg, description);
    }
}
