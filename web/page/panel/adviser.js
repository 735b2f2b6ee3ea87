// Gives hints, solves, and reviews a finished game. It keeps the lines that the solver has found, so that a later
// and shorter search never replaces a better one.
import { asSentence, counted } from "../dom.js";
import { Cancelled, WorkerClient } from "../worker_client.js";

const HINT_SECONDS = 1, REVIEW_SECONDS = 2;

/**
 * A winning line from the start of the game, which the referee has replayed.
 * @typedef {object} KnownLine
 * @property {string} moves
 * @property {number} value It is higher for a better line.
 * @property {number} [score]
 */

/**
 * All that is known of one board. It can be stored as JSON.
 * @typedef {object} Advice
 * @property {KnownLine | null} best The best line of all.
 * @property {KnownLine | null} latest The best line from the position that was solved last.
 * @property {Solution["status"] | null} status How the searches from the start have ended, if there were any.
 * @property {number} hints How often Hint or Solve has shown the player a move.
 */

/** @returns {Advice} */
export function noAdvice() {
    return { best: null, latest: null, status: null, hints: 0 };
}

/** @param {string} moves */
export function splitMoves(moves) {
    return moves === "" ? [] : moves.split(" ");
}

/** Returns the moves of the line after those played, or null if it takes another way. @param {string} line @param {string} played */
export function restOf(line, played) {
    return played === "" || `${line} `.startsWith(`${played} `) ? splitMoves(line.slice(played.length).trim()) : null;
}

export class Adviser {
    advice = noAdvice();
    /** @type {Line | null} The win that a proof's guide plays. Hints follow it for as long as the user does. */
    guideWin = null;
    /** @type {(advice: Advice) => void} It is called when advice has changed, which may be that of an earlier board. */
    onChange = () => {};
    /** True if a hint may use what will fall, as Solve does. */
    hintsSeeRefill = false;
    /** This worker looks for wrong entries, so that no search is disturbed. */
    #checker = new WorkerClient();

    /** @param {import("./game_panel.js").GamePanel} panel @param {WorkerClient} session */
    constructor(panel, session) {
        this.panel = panel;
        this.session = session;
    }

    /** Returns the best known line that goes on from these moves, and the rest of it. @param {string} played */
    #lineAfter(played, { best, latest } = this.advice) {
        for (const line of [best, latest]) {
            const rest = line && restOf(line.moves, played);
            if (line && rest) return { line, rest };
        }
        return null;
    }

    /**
     * Searches from the position after the moves, and keeps what is found, however the search ends. If the user cancels it, the solution is
     * null. It returns null itself if the game has moved on meanwhile.
     * @param {string} activity
     * @param {string} played
     * @param {number} seconds
     */
    async #search(activity, played, seconds) {
        const { panel, advice } = this;
        const { text, moves: position, search } = panel;
        let reported = "", isAbandoned = false;
        const solution = await search.run(activity, seconds, (client) => {
            client.onProgress = ({ moves }) => (reported = moves || reported);
            return client.call("solve", text, played, seconds);
        }).catch((error) => {
            if (!(error instanceof Cancelled)) throw error;
            isAbandoned = true;
            return null;
        });
        const moves = `${played} ${solution?.steps.join(" ") ?? reported}`.trim();
        const isFound = solution ? !["unknown", "unsolvable"].includes(solution.status) : reported !== "";
        const { value, score } = isFound ? await this.session.call("judge", text, moves) : { value: null };
        const earlier = this.#lineAfter(played, advice)?.line.value ?? -Infinity;
        if (value !== null && value > earlier) advice.latest = { moves, value, score };
        if (value !== null && value > (advice.best?.value ?? -Infinity)) advice.best = advice.latest;
        // A hint is too short a search to measure a player by, unless it is complete.
        const isComplete = solution?.status === "optimal" || solution?.status === "unsolvable";
        if (played === "" && solution && (isComplete || seconds > HINT_SECONDS) && advice.status !== "optimal") {
            advice.status = solution.status;
        }
        if (isFound || solution) this.onChange(advice);
        return !isAbandoned && advice === this.advice && position === panel.moves ? { solution, keepsEarlier: (value ?? -Infinity) < earlier } : null;
    }

    /** Says why a search gave no moves. @param {Solution | null} solution @param {number} seconds */
    async #tellFailure(solution, seconds) {
        const { panel } = this;
        const { messages, puzzle } = panel;
        if (!solution) {
            messages.showNotice("The search was stopped before it found a win.");
        } else if (solution.status === "unknown") {
            messages.showNotice(`No win was found in ${counted(seconds, "second")}. A longer Solve may find one.`);
        } else if (solution.wrongMove === 0 || puzzle?.gadgets.length) {
            messages.showNotice(asSentence(solution.message));
        } else if (!(puzzle?.takesNumbers && await this.markWrongEntries(true))) {
            messages.showNotice(`No win is left after your move ${solution.wrongMove}.`,
                { label: "Take it back", work: () => panel.goBackTo(solution.wrongMove - 1) });
        }
    }

    /** @param {string[]} moves @param {string} words @param {boolean} isHint */
    async #offer(moves, words, isHint) {
        const { panel } = this;
        this.advice.hints++;
        this.onChange(this.advice);
        const readHeld = () => panel.board.state?.pieces?.held?.symbol;
        const held = readHeld();
        await panel.suggest(moves.slice(0, isHint ? 1 : undefined).join(" "));
        panel.messages.showNotice(held === readHeld() ? words : `${words} It uses the hold.`,
            isHint ? { label: "Play it", work: () => panel.redo() } : { label: "Watch it", work: () => panel.watch() });
    }

    /** Gives the move that does best over many refills, of which the real one is no more likely than any other. */
    async #hintFairly() {
        const { panel, advice } = this;
        const { text, moves } = panel;
        const found = await panel.search.run("Looking for a hint", HINT_SECONDS, (client) => client.call("advise", text, moves, HINT_SECONDS))
            .catch((error) => {
                if (!(error instanceof Cancelled)) throw error;
            });
        if (found === undefined || advice !== this.advice || moves !== panel.moves) return;
        if (found?.move) await this.#offer([found.move], `Hint: the marked move is the best guess. ${asSentence(found.message)}`, true);
        else panel.messages.showNotice(found ? asSentence(found.message) : "The search was stopped before it found a hint.");
    }

    /** A search may not find the win of a proof's large board in time, so the guide's win comes first. */
    async hint() {
        const { moves: played, puzzle } = this.panel;
        const guided = this.guideWin && restOf(this.guideWin.moves, played);
        const guideReason = this.guideWin?.reasons[splitMoves(played).length];
        if (guided && guideReason) return this.#offer(guided, `Hint, from the guide's win: ${guideReason}`, true);
        if (puzzle?.hasRefill && !this.hintsSeeRefill) return this.#hintFairly();
        const hasReasons = puzzle?.hasReasonedHints || puzzle?.gadgets.length;
        if (hasReasons || !this.#lineAfter(played)?.rest.length) {
            const result = await this.#search("Looking for a hint", played, HINT_SECONDS);
            if (!result) return undefined;
            const { solution } = result;
            if (hasReasons && solution?.steps.length) return this.#offer(solution.steps, `Hint: ${solution.reason}.`, true);
            if (!this.#lineAfter(played)?.rest.length) return this.#tellFailure(solution, HINT_SECONDS);
        }
        const { line, rest } = /** @type {{line: KnownLine, rest: string[]}} */ (this.#lineAfter(played));
        return this.#offer(rest, `Hint: the marked move leads to ${this.describeResult(line)}${this.#foresight}.`, true);
    }

    /** @param {number} seconds */
    async solve(seconds) {
        const played = this.panel.moves;
        const result = await this.#search("Solving", played, seconds);
        if (!result) return undefined;
        const { solution, keepsEarlier } = result;
        const known = this.#lineAfter(played);
        if (!known?.rest.length) return this.#tellFailure(solution, seconds);
        const subject = solution?.status === "optimal" ? "The best possible line"
            : keepsEarlier ? "The earlier line is still the best, and" : solution ? "The best line found" : "The best line so far";
        return this.#offer(known.rest, `${subject} leads to ${this.describeResult(known.line)}${this.#foresight}.`, false);
    }

    /** Words to add to what a line achieves, if the solver has seen more than the player can. */
    get #foresight() {
        return this.panel.puzzle?.hasRefill ? ", for one who knows what will fall" : "";
    }

    /** Returns what a line achieves, such as "a score of 12". @param {KnownLine} line */
    describeResult({ moves, value, score }) {
        return value === score ? `a score of ${score}` : `a win on move ${splitMoves(moves).length}`;
    }

    /** Compares the finished game with the solver's best, or returns null if the game has moved on meanwhile. */
    async review() {
        const { panel, advice } = this;
        const { text, moves } = panel;
        if (advice.status === null && !await this.#search("The solver is playing this board", "", REVIEW_SECONDS)) return null;
        const status = advice.best && advice.status !== "optimal" ? "best-found" : advice.status;
        // The status is still null if the user stopped the search before it found anything.
        const review = status && await this.#checker.call("review", text, moves, advice.best?.moves ?? "", status);
        return advice === this.advice && moves === panel.moves ? review : null;
    }

    /**
     * Marks the wrong entries, and returns true if there are any. A notice tells of one that was not marked before.
     * @param {boolean} alwaysTells
     */
    async markWrongEntries(alwaysTells) {
        const { panel, advice } = this;
        const { text, moves, board } = panel;
        this.#checker.cancel();
        const { cells } = await this.#checker.call("wrong", text, moves);
        if (advice !== this.advice || moves !== panel.moves) return false;
        const told = cells.find(({ x, y }) => alwaysTells || !board.wrongCells.some((old) => old.x === x && old.y === y));
        panel.markWrong(cells);
        if (told) {
            const words = `The ${board.tileAt(told).number} at ${told.x},${told.y} is wrong: no solution is left with it there.`;
            panel.messages.showNotice(words, { label: "Erase it", work: () => panel.erase(told) });
        }
        return cells.length > 0;
    }
}
