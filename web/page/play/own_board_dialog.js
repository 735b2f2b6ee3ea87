// The dialog in which a board is pasted or drawn. The library reads the text after each change, and the dialog shows
// what it understood. Painting only rewrites the text.
import { showNamingCells } from "../board/named_cells.js";
import { asSentence, findPart, makeButton, pressOnly, showErrorOf } from "../dom.js";
import { isLink } from "../link.js";
import { WorkerClient } from "../worker_client.js";
import { blankRows, DraftPainter } from "./draft_painter.js";
import { describeProblem, Fields, sizeOf } from "./fields.js";
import { OddsDialog } from "./odds_dialog.js";
import { makeBoard } from "./saved_boards.js";

/** These keys describe the board that was read, and so are dropped when it is painted on. */
const KEYS_OF_ONE_BOARD = /^(game|size|name|difficulty|source.*)$/;

/** @param {string[][]} rows @param {Setting[]} keys */
function writeBoard(rows, keys) {
    // A column of long names would otherwise be read as rows of single characters.
    const header = rows[0].length === 1 ? [...keys, ["size", `1x${rows.length}`]] : keys;
    const lines = header.length > 0 ? [...header.map((key) => key.join(": ")), "board:"] : [];
    return [...lines, ...rows.map((row) => row.join(" ")), ""].join("\n");
}

export class OwnBoardDialog {
    #reader = new WorkerClient();
    /** It rises with each reading, so that an earlier one can tell that it is too late. */
    #readingId = 0;
    /** The latest reading. */
    #reading = Promise.resolve();
    /** @type {Game | null} The game that the user has chosen for this text. */
    #chosen = null;
    /** @type {Game | null} The game as which the text is read. It is null while the user is asked. */
    #game = null;
    /** @type {Draft | null} */
    #draft = null;
    /** @type {Map<string, string>} What the user has put into the fields. It overrides the keys of the text. */
    #typed = new Map();

    /**
     * @param {HTMLDialogElement} dialog
     * @param {HTMLDialogElement} oddsDialog
     * @param {import("./grade_dialog.js").GradeDialog} grade
     * @param {Game[]} games
     * @param {(board: import("./saved_boards.js").SavedBoard) => Promise<void>} play
     */
    constructor(dialog, oddsDialog, grade, games, play) {
        this.dialog = dialog;
        this.games = games;
        this.play = play;
        /** The game and the file of the board that is being played. */
        this.current = { game: games[0], text: "" };
        this.text = findPart(dialog, "text", HTMLTextAreaElement);
        this.index = findPart(dialog, "puzzle-number", HTMLInputElement);
        this.fields = new Fields(this.#part("fields"));
        this.painter = new DraftPainter(this.#part("painter"), (rows) => this.#writeRows(rows));
        this.odds = new OddsDialog(oddsDialog, async (board) => {
            await play(board);
            this.dialog.close();
        });
        this.buttons = games.map((game) => makeButton(game.title, () => {
            this.#chosen = game;
            this.#read();
        }));
        this.#part("own-games").append(...this.buttons);
        this.fields.onInput = (key, value) => {
            if (value) this.#typed.set(key, value);
            else this.#typed.delete(key);
            this.#read();
        };
        // What was chosen for one board does not hold for a text that replaces it.
        this.text.addEventListener("beforeinput", () => {
            const { value, selectionStart, selectionEnd } = this.text;
            if (value !== "" && selectionEnd - selectionStart === value.length) this.#forgetChoices();
        });
        this.text.addEventListener("input", () => this.#followLink() || this.#read());
        this.index.addEventListener("input", () => this.#read());
        this.#part("clear").addEventListener("click", () => this.#startFrom("", this.#game));
        this.#part("copy").addEventListener("click", () => this.#startFrom(this.current.text, null));
        this.#part("open").addEventListener("click", () => this.#playDraft());
        this.#part("show-odds").addEventListener("click", () => this.#showOdds());
        this.#part("show-grade").addEventListener("click", async () => {
            const text = await this.#finishedText();
            if (text) await grade.open(text);
        });
    }

    /** @param {string} name */
    #part(name) {
        return findPart(this.dialog, name, HTMLElement);
    }

    /** @param {Game} game @param {string} text */
    open(game, text) {
        this.current = { game, text };
        if (this.text.value.trim() === "") this.#chosen = null;
        this.dialog.showModal();
        this.text.focus();
        this.text.select();
        this.#read();
    }

    /** If the text is a link that Share made, opens it and returns true. An installed page has no other place for one. */
    #followLink() {
        const [hash] = this.text.value.trim().match(/(?<=^https?:\S*)#\S+$/) ?? [];
        if (!hash || !isLink("board", hash)) return false;
        this.text.value = "";
        this.dialog.close();
        location.hash = hash;
        return true;
    }

    #forgetChoices() {
        this.#chosen = null;
        this.#typed.clear();
        this.index.value = "1";
    }

    /** @param {string} text @param {Game | null} game */
    #startFrom(text, game) {
        this.#forgetChoices();
        this.#chosen = game;
        this.text.value = text;
        this.painter.number.value = "1";
        this.#read();
    }

    /** Replaces the text by these rows. The keys that have a field move into it, where they can be cleared. @param {string[][]} rows */
    #writeRows(rows) {
        const fields = new Map(this.#game?.fields.map((field) => [field.key, field]));
        const keys = Object.entries(this.#draft?.keys ?? {}).filter(([key]) => !KEYS_OF_ONE_BOARD.test(key));
        this.#typed = new Map([...keys, ...this.#typed].filter(([key]) => fields.get(key)?.isForOwnBoard));
        this.#chosen = this.#game;
        this.text.value = writeBoard(rows, keys.filter(([key]) => !fields.has(key)));
        this.#read();
    }

    get #puzzleIndex() {
        return Math.max(this.index.valueAsNumber - 1, 0) || 0;
    }

    #read() {
        const id = ++this.#readingId;
        this.#reading = showErrorOf(this.#part("error"), async () => {
            const text = this.text.value;
            const isBlank = text.trim() === "";
            const { game, remark } = isBlank ? { game: this.#chosen ?? this.current.game, remark: "" } : await this.#findGame(text);
            const settings = [...this.#typed].filter(([key]) => game?.fields.some((field) => field.key === key));
            const draft = game && id === this.#readingId
                ? await this.#reader.call("draft", isBlank ? writeBoard(blankRows(sizeOf(game, game.presets[0].settings)), []) : text, game.name, this.#puzzleIndex, ...settings.flat())
                : null;
            if (id === this.#readingId) this.#show(game, draft, remark, isBlank);
        });
    }

    /** Returns the game as which to read the text, or null if the user must be asked, and a remark on that. @param {string} text */
    async #findGame(text) {
        const { games, isNamed } = await this.#reader.call("guess", text);
        const fitting = this.games.filter(({ name }) => games.includes(name));
        const list = (/** @type {Game[]} */ all) => new Intl.ListFormat("en-GB", { type: "disjunction" }).format(all.map(({ title }) => title));
        if (isNamed) return { game: fitting[0], remark: this.#chosen && this.#chosen !== fitting[0] ? "The text itself names its game." : "" };
        if (this.#chosen || fitting.length === 1) return { game: this.#chosen ?? fitting[0], remark: "" };
        if (fitting.length === 0) return { game: this.current.game, remark: "If it is meant for another game, choose that above." };
        const others = fitting.filter((game) => game !== this.current.game);
        return others.length < fitting.length
            ? { game: this.current.game, remark: `If it is meant for ${list(others)}, choose that game above.` }
            : { game: null, remark: `Which game is this? It could be ${list(fitting)}. Choose one above.` };
    }

    /** @param {Game | null} game @param {Draft | null} draft @param {string} remark @param {boolean} isBlank */
    #show(game, draft, remark, isBlank) {
        if (game !== this.#game) this.fields.open(game?.fields.filter((field) => field.isForOwnBoard || field.isForReading) ?? []);
        this.#game = game;
        this.#draft = draft;
        pressOnly(this.buttons, game && this.buttons[this.games.indexOf(game)]);
        this.#part("show-odds").hidden = !game?.hasOdds;
        this.#part("show-odds").classList.toggle("main", Boolean(draft?.hasOddsOnly));
        this.#part("show-grade").hidden = !game?.hasGrades;
        this.#part("open").hidden = Boolean(draft?.hasOddsOnly);
        const problem = isBlank || draft?.hasOddsOnly ? undefined : draft?.problem;
        const puzzles = draft?.puzzles ?? 0;
        const sentences = [
            draft?.width && `This is a ${game?.title} board of ${draft.width} × ${draft.height}.`, draft?.aim,
            draft?.hasOddsOnly && "It stands for many games, so it has odds, and cannot be played.",
            puzzles > 1 && `The text holds ${puzzles} puzzles.`, asSentence(draft?.note ?? ""), remark,
        ];
        this.#part("understood").textContent = isBlank ? "Paste a board above, or draw one here." : sentences.filter(Boolean).join(" ");
        this.index.hidden = puzzles < 2;
        this.index.max = String(puzzles);
        this.fields.fill(new Map([...Object.entries(draft?.keys ?? {}), ...this.#typed]));
        this.fields.markWrong(problem?.keys ?? []);
        if (game && draft) this.painter.show(draft, game);
        else this.painter.root.hidden = true;
        const error = problem ? describeProblem(problem) : "";
        if (this.painter.root.hidden) this.#part("error").textContent = error;
        else showNamingCells(this.painter.board, [[this.#part("error"), error]]);
    }

    /** The menus count as they are shown, although a text without their keys would have other defaults for its odds. */
    async #showOdds() {
        await this.#reading;
        const game = this.#game;
        const error = this.#part("error");
        if (!game || this.text.value.trim() === "") {
            error.textContent = "Paste or draw a board first.";
            return;
        }
        const menus = this.fields.settings.filter(([key]) => game.fields.some((field) => field.key === key && field.choices.length > 0));
        const settings = [...new Map([...menus, ...this.#typed])].filter(([key]) => game.fields.some((field) => field.key === key));
        const problem = await this.odds.open(game, [this.text.value, game.name, this.#puzzleIndex, ...settings.flat()]);
        if (!problem) return;
        error.textContent = describeProblem(problem);
        this.fields.markWrong(problem.keys)?.focus();
    }

    /** Returns the board as a puzzle file. If it is none yet, this shows why and returns null. */
    async #finishedText() {
        await this.#reading;
        const { text, problem } = this.#draft ?? {};
        if (text && this.text.value.trim() !== "") return text;
        const error = this.#part("error");
        if (!error.textContent) error.textContent = this.#game ? "Paste or draw a board first." : "Choose the game first.";
        (this.fields.markWrong(problem?.keys ?? []) ?? (this.#game ? this.text : this.buttons[0])).focus();
        return null;
    }

    async #playDraft() {
        const text = await this.#finishedText();
        if (!text) return;
        await showErrorOf(this.#part("error"), async () => {
            await this.play(makeBoard({ title: this.#draft?.keys.name ?? "Your own board", text }));
            this.dialog.close();
        });
    }
}
