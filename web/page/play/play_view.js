// The Play view. It shows one saved board at a time, and saves it after every change.
import { findPart, makeButton, pressOnly } from "../dom.js";
import { isLink, readLink } from "../link.js";
import { restOf } from "../panel/adviser.js";
import { GamePanel } from "../panel/game_panel.js";
import { describeCounters } from "../panel/scoreboard.js";
import { Address, idOfEntry, wasReloaded } from "./address.js";
import { Ending } from "./ending.js";
import { GradeDialog } from "./grade_dialog.js";
import { NewBoardDialog } from "./new_board_dialog.js";
import { OwnBoardDialog } from "./own_board_dialog.js";
import { makeBoard, SavedBoards, tryStorage } from "./saved_boards.js";
import { openShareDialog } from "./share_dialog.js";

const MARKS_WRONG_KEY = "hardplay/marks-wrong-entries";

/** @typedef {import("./saved_boards.js").SavedBoard} SavedBoard */

class PlayView {
    #saved = new SavedBoards();
    #address = new Address();
    /** The board is written to the address until this is aborted. */
    #visit = AbortSignal.abort();
    /** @type {SavedBoard | null} The board that the panel has. */
    #board = null;
    /** @type {WeakMap<object, SavedBoard>} The board of each advice. A search may still add to it after a change of board. */
    #boardOfAdvice = new WeakMap();
    /** True while the panel shows the solver's line on that board, and not the player's moves. */
    #isReplay = false;
    /** True once the player has been told that the browser stores nothing. */
    #hasWarned = false;

    /** @param {HTMLElement} root @param {Game[]} games @param {import("../worker_client.js").WorkerClient} client */
    constructor(root, games, client) {
        const play = (/** @type {SavedBoard} */ board) => this.#open(board, true);
        this.root = root;
        this.games = games;
        this.client = client;
        this.panel = new GamePanel(this.#part("place"));
        this.ending = new Ending(this.#part("ending"), this.panel);
        this.newBoard = new NewBoardDialog(this.#dialog("new-dialog"), this.#saved, play);
        this.grade = new GradeDialog(this.#dialog("grade-dialog"));
        this.ownBoard = new OwnBoardDialog(this.#dialog("own-dialog"), this.#dialog("odds-dialog"), this.grade, games, play);
        this.marksWrong = findPart(root, "marks-wrong", HTMLInputElement);
        this.marksWrong.checked = tryStorage(() => localStorage.getItem(MARKS_WRONG_KEY)) !== "false";
        this.hintsSee = findPart(root, "hints-see", HTMLInputElement);
        this.hintsSee.checked = false;
        this.tabs = games.map((game) => makeButton(game.title, () => this.#perform(() => this.#chooseGame(game))));
        this.#part("games").append(...this.tabs);
        this.#part("aim").before(this.#part("title"));
        this.#part("words").after(this.#part("ending"), this.#part("replay-bar"));
        this.#part("show-more").before(this.#part("new"));
        this.#part("more").append(this.#part("play-more"));
        this.panel.onMove = () => this.#noteMove();
        this.panel.onRestart = () => this.#keepAttempt();
        this.panel.adviser.onChange = (advice) => this.#noteAdvice(advice);
        new ResizeObserver(() => this.panel.board.layOut()).observe(this.#part("board-place"));
        this.#listen();
    }

    #listen() {
        const openOwnBoard = async () => {
            this.newBoard.dialog.close();
            this.ownBoard.open(this.#game, this.panel.text);
        };
        const buttons = {
            new: async () => this.newBoard.open(this.#game, this.#board?.id ?? ""),
            again: async () => this.#open(await this.newBoard.dealAgain(this.#game), true),
            own: openOwnBoard,
            "own-instead": openOwnBoard,
            share: () => openShareDialog(this.#dialog("share-dialog"), this.panel.text, this.panel.moves),
            grade: () => this.grade.open(this.panel.text),
            "watch-best": () => this.#watchBestLine(),
            "watch-solver": () => this.#watchBestLine(),
            "leave-replay": () => this.#open(/** @type {SavedBoard} */ (this.#board), false),
            "hints-see": async () => {
                this.panel.adviser.hintsSeeRefill = this.hintsSee.checked;
            },
            "marks-wrong": async () => {
                tryStorage(() => localStorage.setItem(MARKS_WRONG_KEY, String(this.marksWrong.checked)));
                this.panel.markWrong([]);
                this.#judge();
            },
        };
        for (const [name, work] of Object.entries(buttons)) this.#part(name).addEventListener("click", () => this.#perform(work));
    }

    /** @param {string} name */
    #part(name) {
        return findPart(this.root, name, HTMLElement);
    }

    /** @param {string} name */
    #dialog(name) {
        return findPart(this.root, name, HTMLDialogElement);
    }

    /** @param {() => Promise<unknown>} work */
    #perform(work) {
        return this.panel.messages.perform(work);
    }

    get #game() {
        return this.games.find(({ name }) => name === this.#board?.game) ?? this.games[0];
    }

    // ---- Choosing a board

    /**
     * The address is left alone until its board is shown, since a search may still save the board before it.
     * @param {AbortSignal} visit
     */
    async enter(visit) {
        try {
            await this.#openAddress(visit);
        } finally {
            if (!visit.aborted) {
                this.#visit = visit;
                this.#save(false);
            }
        }
    }

    /**
     * Shows the board that the address stands for. If it stands for none, or is damaged, the latest board is shown.
     * @param {AbortSignal} visit
     */
    async #openAddress(visit) {
        const { hash } = location;
        const ofEntry = this.#saved.find(idOfEntry());
        this.newBoard.stop();
        if (!ofEntry && !isLink("board", hash)) return this.#resume();
        try {
            return await (ofEntry ? this.#open(ofEntry, false) : this.#openLink(await readLink("board", hash), visit));
        } catch (error) {
            await this.#resume();
            return this.panel.messages.report(Promise.reject(error));
        }
    }

    /** Shows the board that this tab had, or else the latest of all. */
    #resume() {
        const [latest] = this.#saved.list();
        return this.#openOrDeal(this.#saved.find(this.#board?.id ?? "") ?? latest, this.#game, false);
    }

    /** @param {Game} game */
    async #chooseGame(game) {
        this.newBoard.stop();
        await this.#openOrDeal(game === this.#game ? this.#board : this.#saved.list(game.name)[0], game, true);
    }

    /**
     * Opens the board. If there is none, or it cannot be read, one is dealt, so that no board can block the page.
     * @param {SavedBoard | null | undefined} board
     * @param {Game} game
     * @param {boolean} startsEntry
     */
    async #openOrDeal(board, game, startsEntry) {
        const failure = board && await this.#open(board, startsEntry).then(() => null, (error) => error);
        if (!board || failure) await this.#open(await this.newBoard.dealAgain(game), startsEntry);
        if (failure) this.panel.messages.showNotice(`Your last board could not be opened, so here is a new one: ${failure.message}.`);
    }

    /**
     * Shows the link's position. A game that the player has on the same board stays as it is, and a reload goes on with it.
     * @param {import("../link.js").Shared<"board">} shared
     * @param {AbortSignal} visit
     */
    async #openLink({ text: written, moves }, visit) {
        const { text: tidied, keys } = await this.client.call("draft", written, "", 0);
        if (visit.aborted) return;
        const text = tidied ?? written;
        const own = this.#saved.list().filter((board) => board.text === text);
        if (own.length > 0 && !this.#board && wasReloaded()) return this.#open(own[0], false);
        const same = own.find((board) => board.moves === moves);
        const further = own.find((board) => board.moves !== moves && board.moves !== "");
        const { title = keys.name ?? "From a link", advice } = own[0] ?? {};
        await this.#open(same ?? makeBoard({ title, text, moves, ...(advice && { advice }) }), false);
        if (further) {
            this.panel.messages.showNotice("This is the link's position. You have a game of your own on this board.",
                { label: "Go to it", work: () => this.#open(further, true) });
        }
    }

    /** The player's own game stays saved as it is meanwhile. */
    async #watchBestLine() {
        const { text, advice } = /** @type {SavedBoard} */ (this.#board);
        await this.panel.open(text, "", advice.best?.moves, advice);
        this.#setReplay(true);
        this.#judge();
        await this.panel.watch();
    }

    /** @param {SavedBoard} board @param {boolean} startsEntry True if Back is to return to the board before. */
    async #open(board, startsEntry) {
        // The board that is already shown is left alone, so that a search on it goes on.
        const isShown = board.id === this.#board?.id && board.revision === this.#board.revision && !this.#isReplay;
        if (!isShown) {
            const { game, text } = await this.panel.open(board.text, board.moves, board.movesToRedo, board.advice);
            this.#adopt(Object.assign(board, { game, text }));
            this.#judge();
        }
        if (!this.root.hidden) document.title = `${this.#game.title} – hardplay`;
        this.#save(false, startsEntry);
    }

    /** Makes this the board under which the panel's game is saved. @param {SavedBoard} board */
    #adopt(board) {
        this.#board = board;
        this.#boardOfAdvice.set(board.advice, board);
        this.#setReplay(false);
        this.#part("title").textContent = board.title;
        pressOnly(this.tabs, this.tabs[this.games.indexOf(this.#game)]);
        this.marksWrong.hidden = !this.panel.puzzle?.takesNumbers;
        this.#part("grade").hidden = !this.#game.hasGrades;
        this.hintsSee.hidden = !this.panel.puzzle?.hasRefill;
    }

    /** @param {boolean} isReplay */
    #setReplay(isReplay) {
        this.#isReplay = isReplay;
        this.#part("replay-bar").hidden = !isReplay;
    }

    // ---- After each change

    #noteMove() {
        const { moves, adviser } = this.panel;
        // A move of the player's own turns a replay into a game, and the game before it is kept.
        if (this.#isReplay && !restOf(adviser.advice.best?.moves ?? "", moves)) this.#goOnAsCopy(adviser.advice.hints + 1);
        this.#save(true);
        this.#judge();
    }

    /** The moves that a restart takes back stay among the earlier boards, whatever is played next. */
    #keepAttempt() {
        if (!this.#isReplay) this.#goOnAsCopy(0);
    }

    /** @param {number} hints How often the player has had help in the new game. */
    #goOnAsCopy(hints) {
        const { adviser } = this.panel;
        adviser.advice = { ...adviser.advice, hints };
        this.#adopt(makeBoard({ .../** @type {SavedBoard} */ (this.#board), advice: adviser.advice }));
    }

    /** @param {SavedBoard["advice"]} advice */
    #noteAdvice(advice) {
        const board = this.#boardOfAdvice.get(advice);
        if (board && board !== this.#board) this.#saved.save(board, true);
        this.#save(true);
    }

    /** @param {boolean} hasChanged */
    #save(hasChanged, startsEntry = false) {
        const { moves, movesToRedo, board: { look, state }, adviser, messages } = this.panel;
        if (!this.#board || !look || !state) return;
        const progress = `${state.headline} ${describeCounters(look, state.counters)}.`.trim();
        if (!this.#isReplay) Object.assign(this.#board, { moves, movesToRedo, progress });
        const isStored = this.#saved.save(this.#board, hasChanged);
        if (!this.#visit.aborted) this.#address.follow(this.#board, startsEntry);
        if (!isStored && !this.#hasWarned) {
            messages.showNotice("This browser will not store the game. The address holds it, so keep that to come back.");
            this.#hasWarned = true;
        }
        const { best } = adviser.advice;
        this.#part("best").hidden = !best;
        this.#part("best-result").textContent = best && `The solver's best line leads to ${adviser.describeResult(best)}.`;
    }

    /** Reviews a game that is over, and marks the wrong entries of one that goes on. */
    #judge() {
        const { puzzle, adviser, messages, board, moves } = this.panel;
        const isOver = Boolean(board.state?.headline);
        const marks = puzzle?.takesNumbers && this.marksWrong.checked && moves !== "" && !isOver;
        messages.report(Promise.all([this.ending.update(isOver && !this.#isReplay), marks && adviser.markWrongEntries(false)]));
    }
}

/** @type {import("../main.js").StartView} */
export function startView(root, { games }, client) {
    const view = new PlayView(root, games, client);
    return (visit) => view.enter(visit);
}
