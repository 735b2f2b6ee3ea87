// A panel in which one game is played. It holds the board, the buttons and the messages, and has a worker
// that keeps the game's session. Every view is built from such panels.
import { Board } from "../board/board.js";
import { suitsEmblems } from "../board/emblems.js";
import { cellsOf } from "../board/overlays.js";
import { Gesture } from "../constants.js";
import { asSentence, copyTemplate, findPart, makeButton, makeElement, openPicture } from "../dom.js";
import { WorkerClient } from "../worker_client.js";
import { Adviser, noAdvice, splitMoves } from "./adviser.js";
import { GadgetList } from "./gadgets.js";
import { GuidedBoard } from "./guided_board.js";
import { BUTTON_KEYS, listenToKeys } from "./keys.js";
import { Messages } from "./messages.js";
import { listenToPointer } from "./pointer.js";
import { describeCounters, describeMarks, Scoreboard } from "./scoreboard.js";
import { Search } from "./search.js";

const JOB_SECONDS = 10, ZOOM_FACTOR = 1.3;
// Watching a line should take about WATCH_MILLISECONDS, with a limit on the pause before each move.
const WATCH_MILLISECONDS = 12000, LONGEST_PAUSE_MILLISECONDS = 350;

/** The colours of a proof's board have meanings, so it keeps their labels. @param {Puzzle} puzzle @returns {Look} */
function lookOf(puzzle) {
    const plain = puzzle.pieces ? "none" : suitsEmblems(puzzle.styles) ? "emblem" : "label";
    return { ...puzzle, marking: puzzle.gadgets.length > 0 ? "label" : plain };
}

export class GamePanel {
    #session = new WorkerClient();
    /** It rises when watching starts or stops, so that an earlier `watch` can tell that it must end. */
    #watchId = 0;
    /** @type {Puzzle | null} */
    puzzle = null;
    /** The moves that have been played, with blanks between. */
    moves = "";
    /** The moves that could be redone when the position last changed. */
    movesToRedo = "";
    /** It is called when the user has changed the position. A line that is watched counts as one change. */
    onMove = () => {};
    /** It is called just before the user takes back all the moves. */
    onRestart = () => {};

    /** @param {HTMLElement} root */
    constructor(root) {
        root.append(copyTemplate("game-panel"));
        root.hidden = true;
        this.root = root;
        this.board = new Board(this.#findPart("board"));
        this.scoreboard = new Scoreboard(root);
        this.messages = new Messages(root, this.board);
        this.gadgets = new GadgetList(root, this.board);
        this.guided = new GuidedBoard(this, this.#session);
        this.search = new Search(this.#findPart("search"));
        this.adviser = new Adviser(this, this.#session);
        this.number = findPart(root, "number", HTMLInputElement);
        this.gadgets.onChoice = () => this.messages.perform(() => this.guided.draw());
        window.addEventListener("resize", () => this.guided.layOut());
        this.#listen();
    }

    #listen() {
        /** @type {import("./pointer.js").SendGesture} Mere pointing keeps the notice that is there. */
        const send = (gesture, cell) => (
            gesture === Gesture.point ? this.#input(gesture, cell) : this.messages.perform(() => this.#input(gesture, cell))
        );
        listenToPointer(this.board, send, this.gadgets);
        listenToKeys(this.board, send, () => this.#findPart("hint").click());
        this.number.addEventListener("input", () => send(Gesture.number, { x: this.number.valueAsNumber || 0, y: 0 }));
        this.number.addEventListener("focus", () => this.number.select());
        this.number.addEventListener("blur", () => this.#showNumber());
        const seconds = findPart(this.root, "seconds", HTMLSelectElement);
        const buttons = {
            undo: () => this.#input(Gesture.undo),
            redo: () => this.redo(),
            restart: () => this.restart(),
            erase: () => this.erase(this.board.state?.entry ?? undefined),
            hint: () => this.#ask(() => this.adviser.hint()),
            solve: () => this.#ask(() => this.adviser.solve(Number(seconds.value))),
            watch: async () => (this.#isWatching ? this.#stopWatching() : this.#redoAll()),
            smaller: async () => this.board.zoom(1 / ZOOM_FACTOR),
            larger: async () => this.board.zoom(ZOOM_FACTOR),
            overview: () => this.#showPicture("The whole starting board", "", "", 0),
            "close-up": () => this.#showPicture("One gadget at work", "", this.gadgets.chosenLabel, 0),
            waves: () => this.#showPicture("The latest move's waves", this.moves, "", this.board.state?.played ?? 0),
        };
        for (const [name, work] of Object.entries(buttons)) {
            this.#findPart(name).addEventListener("click", () => this.messages.perform(work));
        }
        this.#findPart("rules").addEventListener("click", () => this.#showRules());
        // Where the further controls are a popover, each button but those that zoom closes it.
        const more = this.#findPart("more");
        findPart(this.root, "show-more", HTMLButtonElement).popoverTargetElement = more;
        more.addEventListener("click", ({ target }) => {
            if (target instanceof Element && target.matches("button:not(.zoom)")) more.togglePopover(false);
        }, { capture: true });
    }

    /** The file of the puzzle. */
    get text() {
        return this.puzzle?.text ?? "";
    }

    /** @param {string} name */
    #findPart(name) {
        return findPart(this.root, name, HTMLElement);
    }

    /** Opens a puzzle and plays the moves. If the text is refused, the earlier game goes on. @param {string} text */
    async open(text, moves = "", movesToRedo = "", advice = noAdvice()) {
        this.guided.stop();
        const puzzle = await this.#session.call("open", text, moves, movesToRedo);
        this.stop();
        this.puzzle = puzzle;
        Object.assign(this.adviser, { advice, guideWin: null });
        this.root.hidden = false;
        this.#findPart("aim").textContent = puzzle.aim;
        this.#findPart("help").textContent = puzzle.howToPlay;
        this.number.blur();
        this.#showGameButtons(puzzle);
        this.gadgets.open(puzzle.gadgets);
        this.board.viewport.hidden = false;
        this.board.open(lookOf(puzzle), puzzle.tiles, puzzle);
        this.messages.showNotice("");
        this.#showState(puzzle);
        // The counters and the buttons have taken their room only now.
        this.board.layOut();
        this.messages.perform(() => this.#showWitness(puzzle));
        return puzzle;
    }

    /** @param {Puzzle} puzzle */
    #showGameButtons({ buttons, takesNumbers, gadgets }) {
        this.number.hidden = this.#findPart("erase").hidden = !takesNumbers;
        this.#findPart("waves").hidden = this.#findPart("overview").hidden = gadgets.length === 0;
        this.#findPart("game-row").hidden = buttons.length === 0 && !takesNumbers;
        this.#findPart("game-buttons").replaceChildren(...buttons.map((name, x) => {
            const press = () => this.messages.perform(() => this.#input(Gesture.press, { x, y: 0 }));
            const button = makeButton(name[0].toUpperCase() + name.slice(1), press);
            button.ariaKeyShortcuts = BUTTON_KEYS[x];
            return button;
        }));
    }

    #showRules() {
        const { aim = "", rules = "", howToPlay = "", buttons = [], takesNumbers = false } = this.puzzle ?? {};
        const paragraphs = [aim, ...rules.split("\n"), howToPlay].map((text) => makeElement("p", "", text));
        findPart(document, "rules-text", HTMLElement).replaceChildren(...paragraphs);
        findPart(document, "number-keys", HTMLElement).hidden = !takesNumbers;
        findPart(document, "game-keys", HTMLElement).replaceChildren(...buttons.map((name, index) => (
            makeElement("tr", "", makeElement("th", "", BUTTON_KEYS[index].toUpperCase()), makeElement("td", "", asSentence(name)))
        )));
        findPart(document, "rules-dialog", HTMLDialogElement).showModal();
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
        this.messages.showNotice("");
        this.root.classList.toggle("guided", isGuided);
        this.board.isWatched = isGuided;
        this.guided.layOut();
        this.board.reveal({ x: 0, y: 0 });
    }

    // ---- Input

    /** @param {number} gesture @param {Cell} [cell] */
    async #input(gesture, { x, y } = { x: -1, y: -1 }) {
        if (gesture !== Gesture.point) this.#stopWatching();
        const state = await this.#session.call("input", gesture, x, y);
        // What the latest move scored stays in sight while the pointer moves on.
        if (gesture === Gesture.point || (gesture === Gesture.drag || gesture === Gesture.confirm) && !state.tiles) {
            state.report = this.board.state?.report ?? "";
        }
        await this.#showMoved(state);
    }

    /** @param {State} state */
    #showMoved(state) {
        const shown = this.show(state);
        if (state.tiles) this.onMove();
        return shown;
    }

    restart() {
        if (this.moves) this.onRestart();
        return this.#input(Gesture.restart);
    }

    redo() {
        return this.#input(Gesture.redo);
    }

    /** @param {Cell} [cell] */
    erase(cell) {
        return this.#input(Gesture.erase, cell);
    }

    /** Takes back all but this many moves. The others can be redone. @param {number} count */
    async goBackTo(count) {
        const kept = splitMoves(this.moves).slice(0, count).join(" ");
        this.#stopWatching();
        const states = await Promise.all([this.#session.call("input", Gesture.restart, 0, 0), this.#session.call("play", kept)]);
        await this.#showMoved({ ...states[0], ...states[1], events: [] });
    }

    /** @param {() => Promise<unknown>} question */
    #ask(question) {
        this.stop();
        return question();
    }

    // ---- Showing the game

    /** A number that is being typed is left alone. */
    #showNumber(number = this.board.state?.number) {
        if (document.activeElement !== this.number) this.number.value = number ? String(number) : "";
    }

    /** @param {State} state */
    #showState(state) {
        const { look } = this.board;
        if (!look) return;
        const { phase, headline, message, played, toRedo } = state;
        this.moves = state.moves ?? this.moves;
        this.movesToRedo = state.movesToRedo ?? this.movesToRedo;
        this.root.dataset.phase = headline ? phase : "playing";
        this.scoreboard.show(look, state);
        this.messages.showMessage(message || state.report, this.scoreboard.values);
        this.#showNumber(state.number);
        const texts = { headline, meaning: state.meaning, decided: state.decided && `Decided so far: ${state.decided}.` };
        for (const [name, text] of Object.entries(texts)) {
            if (this.#findPart(name).textContent !== text) this.#findPart(name).textContent = text;
        }
        const enabled = {
            undo: state.canUndo, restart: played > 0, waves: played > 0, redo: toRedo > 0, watch: toRedo > 0,
            erase: state.entry !== null, hint: phase !== "won" && phase !== "ended", solve: !headline,
        };
        for (const [name, isEnabled] of Object.entries(enabled)) this.#findPart(name).toggleAttribute("disabled", !isEnabled);
        const marks = this.board.cursor || state.suggests || state.pieces ? describeMarks(look, state) : "";
        const counters = state.tiles ? `${describeCounters(look, state.counters)}.` : "";
        const number = state.number && state.number !== this.board.state?.number ? `The next number is ${state.number}.` : "";
        if (!this.board.isWatched) this.messages.announce([headline, counters, number, marks].filter(Boolean).join(" "));
    }

    /** If the state wins a board of a reduction, shows the witness. @param {State} state */
    async #showWitness({ phase }) {
        const { moves, text } = this;
        this.#findPart("witness").textContent = "";
        if (phase !== "won" || !this.puzzle?.gadgets.length) return;
        const { meaning, reason } = await this.#session.call("lift", text, moves);
        if (moves !== this.moves || text !== this.text) return;
        this.#findPart("witness").textContent =
            asSentence(meaning === null ? reason : `read back from your win, and checked: ${meaning}`);
    }

    /** Shows a new state, and resolves when its animation has ended. @param {State} state */
    async show(state) {
        if (state.tiles) this.search.abandon();
        this.#showState(state);
        await Promise.all([this.board.update(state), state.tiles && this.#showWitness(state)]);
    }

    /** @param {Cell[]} cells */
    markWrong(cells) {
        this.board.wrongCells = cells;
        this.board.cells.describe();
        this.board.draw();
    }

    // ---- Lines to watch

    /** Makes these the moves to redo or to watch. @param {string} moves */
    async suggest(moves) {
        await this.show(await this.#session.call("suggest", moves));
        this.revealMarks();
    }

    /** Scrolls to the marked move, and takes the cursor there. */
    revealMarks() {
        const [cell] = cellsOf(this.board.state?.marks ?? []);
        if (cell && this.board.cursor) this.board.moveCursor(cell);
        else if (cell) this.board.reveal(cell);
    }

    get #isWatching() {
        return this.#findPart("watch").getAttribute("aria-pressed") === "true";
    }

    #stopWatching() {
        if (!this.#isWatching) return;
        this.#watchId++;
        this.#findPart("watch").setAttribute("aria-pressed", "false");
        this.messages.showNotice("");
        this.onMove();
    }

    /** The player's own moves come before a hint that is shown. */
    async #redoAll() {
        if (this.movesToRedo) await this.#input(Gesture.cancel);
        await this.watch();
    }

    /** Plays the moves to redo, one by one. A long line goes faster, and a very long one is not animated. */
    async watch() {
        const id = ++this.#watchId;
        const millisecondsPerMove = WATCH_MILLISECONDS / (this.board.state?.toRedo ?? 1);
        this.#findPart("watch").setAttribute("aria-pressed", "true");
        this.messages.showNotice("The moves are being played.", { label: "Stop", work: async () => this.#stopWatching() });
        while (this.board.state?.toRedo) {
            this.revealMarks();
            await new Promise((resolve) => setTimeout(resolve, Math.min(millisecondsPerMove, LONGEST_PAUSE_MILLISECONDS)));
            if (id !== this.#watchId) return;
            const state = await this.#session.call("input", Gesture.redo, 0, 0);
            const isTooFastToAnimate = millisecondsPerMove < LONGEST_PAUSE_MILLISECONDS / 3;
            const shown = isTooFastToAnimate ? { ...state, events: [] } : state;
            // A move that was under way when the watching stopped is a change of its own.
            if (id !== this.#watchId) return this.#showMoved(shown);
            await this.show(shown);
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
            .run("Drawing", JOB_SECONDS, (client) => client.call("picture", this.text, moves, gadget, waves));
        if (picture) openPicture(picture.svg, description);
    }
}
