// The Proofs view. It turns an instance of a hard problem into a board, guides the user through the proof, and
// then lets them play. The address always holds what is shown, so Reload, Back and a link all bring it back.
import { showClaims } from "./claims.js";
import { asSentence, findPart, makeElement, showErrorOf, showSvg } from "../dom.js";
import { GamePanel } from "../panel/game_panel.js";
import { stepsOfLine, stepsOfProof } from "./guide.js";
import { isLink, linkTo, offerLink, readLink } from "../link.js";
import { RouteMenus } from "./route_menus.js";
import { Stepper } from "./stepper.js";
import { Cancelled, WorkerClient } from "../worker_client.js";

/** The board is built again once nothing has been typed for this long. */
const TYPING_PAUSE_MILLISECONDS = 400;
const READING_MILLISECONDS = 4000;
/** A longer instance is shown only as its drawing, if it has one. */
const LONGEST_TEXT_WITH_DRAWING = 120;

/** @typedef {import("../link.js").Shared<"proof">} SharedProof */

/**
 * Returns the proof that the view opens on: the first problem's shortest chain. An empty instance stands for the
 * example.
 * @param {Catalogue} catalogue
 * @returns {SharedProof}
 */
function firstProof({ problems: [{ name, chains }] }) {
    const [shortest] = chains.map((chain) => chain.split(" ")).sort((a, b) => a.length - b.length);
    const to = shortest[shortest.length - 1];
    return { from: name, to, variant: "", instance: "", answer: "", mode: "guide", step: "0", moves: "" };
}

class ProofsView {
    /** This worker builds the board. It is ended if another board is asked for in the meantime. */
    #builder = new WorkerClient();
    /** These rise with each build and each saving of the address, so that an earlier one can tell that it is too late. */
    #buildId = 0;
    #saveId = 0;
    /** True if the address that is saved next is to be a new entry in the browser's history. */
    #startsEntry = false;
    #typingTimer = 0;
    /** True until the user writes an instance of their own. Until then, each board gets an example that fits it. */
    #usesExample = true;
    /** The user's answer that the guide plays, or "" if it plays one that was found. */
    #answer = "";
    /** The user's own moves. They are kept while the guide has the board. */
    #ownMoves = "";
    /** @type {import("./guide.js").Step[]} The steps before the first move. */
    #proofSteps = [];
    /** @type {import("./guide.js").Step[]} */
    #steps = [];
    /** The part of the address that stands for what is shown, or "" before the first board. */
    #hash = "";
    /** What is shown is written to the address until this is aborted. */
    #visit = AbortSignal.abort();

    /** @param {HTMLElement} root @param {Catalogue} catalogue */
    constructor(root, catalogue) {
        this.root = root;
        this.firstProof = firstProof(catalogue);
        this.source = findPart(root, "source", HTMLTextAreaElement);
        this.answerField = findPart(root, "answer", HTMLInputElement);
        this.menus = new RouteMenus(root, catalogue, (earlier) => {
            this.#rebuild(this.#usesExample || earlier.from !== this.menus.choices.from ? "" : this.source.value, "guide");
        });
        this.stepper = new Stepper(this.#part("stepper"), READING_MILLISECONDS, () => this.#goOn(true));
        this.panel = new GamePanel(this.#part("place"));
        this.panel.onMove = () => {
            if (this.#part("built").inert) return;
            this.#ownMoves = this.panel.moves;
            this.#save();
        };
        findPart(this.panel.root, "side", HTMLElement).prepend(this.#part("guide"), this.#part("resume"));
        this.source.addEventListener("input", () => this.#noteTyping());
        this.#part("example").addEventListener("click", () => this.#rebuild("", "guide"));
        this.#part("try").addEventListener("click", () => this.#goOn(false));
        this.#part("resume").addEventListener("click", () => this.#goOn(true));
        this.#part("share").addEventListener("click", () => this.#share());
        this.#part("answer-form").addEventListener("submit", (event) => {
            event.preventDefault();
            showErrorOf(this.#part("answer-error"), () => this.#playAnswer());
        });
    }

    /** @param {string} name */
    #part(name) {
        return findPart(this.root, name, HTMLElement);
    }

    // ---- The address

    get #mode() {
        return this.panel.board.isWatched ? "guide" : "play";
    }

    /** @returns {SharedProof} */
    get #shared() {
        return {
            ...this.menus.choices,
            instance: this.source.value,
            answer: this.#answer,
            mode: this.#mode,
            step: String(this.stepper.index),
            moves: this.#ownMoves,
        };
    }

    async #save() {
        const id = ++this.#saveId;
        const link = await linkTo("proof", this.#shared);
        if (id !== this.#saveId) return;
        this.#hash = new URL(link).hash;
        if (!this.#visit.aborted) history[this.#startsEntry ? "pushState" : "replaceState"](null, "", link);
        this.#startsEntry = false;
    }

    async #share() {
        const link = await linkTo("proof", this.#shared);
        const copied = await offerLink(findPart(this.root, "link", HTMLInputElement), link);
        this.#part("shared").textContent = copied ? "The link is copied." : "Copy this link.";
    }

    /** Shows what the address holds. If it holds no proof, what was shown before stays. @param {AbortSignal} visit */
    async enter(visit) {
        this.#visit = visit;
        const { hash } = location;
        const hasLink = isLink("proof", hash);
        if (this.#hash && (!hasLink || hash === this.#hash)) {
            await this.panel.guided.layOut();
            await this.#save();
            return;
        }
        this.#startsEntry = false;
        window.scrollTo(0, 0);
        const shared = !hasLink ? this.firstProof : await readLink("proof", hash).catch(async (error) => {
            await this.#build(this.firstProof);
            throw error;
        });
        await this.#build(shared);
    }

    // ---- Building a board

    /** Ends all work on the board that is shown, and takes its controls out of use. */
    #putAside() {
        clearTimeout(this.#typingTimer);
        this.#buildId++;
        this.#saveId++;
        this.#builder.cancel();
        this.#part("built").inert = true;
        this.panel.stop();
        this.stepper.stop();
    }

    #noteTyping() {
        this.#putAside();
        this.#usesExample = false;
        this.#part("error").textContent = "";
        // An empty field is the start of the user's next instance, and is left as it is.
        if (this.source.value.trim() === "") return;
        const rebuild = () => this.#rebuild(this.source.value, this.#mode);
        this.#typingTimer = window.setTimeout(rebuild, TYPING_PAUSE_MILLISECONDS);
    }

    /** @param {string} instance @param {string} mode */
    #rebuild(instance, mode) {
        // Mending an instance that was refused makes no further entry.
        const startsEntry = !this.#part("built").hidden || instance === "";
        return this.#build({ ...this.menus.choices, instance, answer: "", mode, step: "0", moves: "" }, startsEntry);
    }

    /** @param {SharedProof} shared */
    async #build(shared, startsEntry = false) {
        this.#putAside();
        const id = this.#buildId;
        this.menus.show(shared);
        this.#answer = this.answerField.value = shared.answer;
        this.#ownMoves = shared.moves;
        for (const name of ["answer-error", "shared"]) this.#part(name).textContent = "";
        this.#part("link").hidden = true;
        let isBuilt = false;
        await showErrorOf(this.#part("error"), async () => {
            await this.#openBoard(shared, id);
            isBuilt = true;
        });
        if (id !== this.#buildId) return;
        this.#part("built").inert = this.#part("built").hidden = !isBuilt;
        this.#part("example").hidden = isBuilt;
        this.#startsEntry ||= startsEntry;
        await this.panel.guided.layOut();
        if (id !== this.#buildId) return;
        if (isBuilt && shared.mode === "guide") await this.#showStep();
        await this.#save();
    }

    /** @param {SharedProof} shared @param {number} id */
    async #openBoard({ from, to, variant, instance, mode, step, moves }, id) {
        if (instance && instance !== this.source.value) this.source.value = instance;
        const example = (await this.#builder.call("example", from, to, variant)).instance.trimEnd();
        if (!instance) this.source.value = example;
        this.#usesExample = this.source.value === example;
        const { text, note } = await this.#builder.call("reduce", from, to, variant, this.source.value);
        const proof = await this.#builder.call("proof", text);
        const { lineSteps, win } = await this.#findLine(text, this.#answer);
        this.panel.setGuided(mode === "guide");
        const { gadgets } = await this.panel.open(text, moves);
        if (id !== this.#buildId) throw new Cancelled();
        this.panel.messages.showNotice(asSentence(note));
        this.panel.adviser.guideWin = win;
        this.#showProof(proof);
        this.#proofSteps = stepsOfProof(proof, gadgets);
        this.#steps = [...this.#proofSteps, ...lineSteps];
        this.stepper.open(this.#steps.length, Number.parseInt(step, 10) || 0);
    }

    /**
     * Returns the steps that play the answer, or one that is searched for if it is empty, and their line if it wins.
     * @param {string} text
     * @param {string} answer
     */
    async #findLine(text, answer) {
        const { line, refusal } = await this.#builder.call("embed", text, answer);
        if (!answer) {
            // The answer that was found shows how to write one.
            const found = line && await this.#builder.call("lift", text, line.moves);
            this.answerField.placeholder = found?.witness?.trim().replaceAll("\n", "; ") ?? "";
        }
        const sentence = `${asSentence(refusal)} Try an answer, or play, to see where the board stops you.`;
        const lineSteps = line ? stepsOfLine(line) : [{ heading: "No win to show", sentence }];
        return { lineSteps, win: line && !refusal ? line : null };
    }

    /** @param {Proof} proof */
    #showProof({ stages, game, idea, authors, paper, credit, flaw }) {
        for (const [name, text] of Object.entries({ authors, paper, credit })) this.#part(name).textContent = text;
        this.#part("flaw").textContent = flaw ? `This board can give a wrong answer: ${flaw}.` : "";
        this.#part("stages").replaceChildren(
            ...stages.map((stage) => makeElement("li", "",
                makeElement("p", "", makeElement("b", "", `${stage.title}. `),
                    stage.idea ? `${stage.idea} ` : "", stage.question),
                makeElement("pre", "", stage.isUnchanged ? "" : stage.instance))),
            makeElement("li", "", makeElement("p", "", makeElement("b", "", `${game}. `), idea)));
    }

    // ---- The guide

    async #showStep() {
        const step = this.#steps[this.stepper.index];
        const { heading, earlier, sentence, stage } = step;
        const drawing = findPart(this.root, "step-drawing", HTMLImageElement);
        drawing.hidden = !stage?.drawing;
        if (stage?.drawing) showSvg(drawing, stage.drawing);
        const instance = stage?.drawing && stage.instance.length > LONGEST_TEXT_WITH_DRAWING ? "" : stage?.instance;
        const texts = { "step-heading": heading, earlier, sentence, "step-instance": instance };
        for (const [name, text] of Object.entries(texts)) this.#part(name).textContent = text ?? "";
        this.#part("try").classList.toggle("main", this.stepper.isAtEnd);
        await this.panel.guided.goTo(step);
    }

    /** Shows the guide's current step, or else the user's own game. @param {boolean} isGuided */
    #goOn(isGuided) {
        this.#startsEntry ||= isGuided !== this.panel.board.isWatched;
        this.panel.setGuided(isGuided);
        // The board comes last, since it matters most if there is no room for both.
        this.#part(isGuided ? "step" : "resume").scrollIntoView({ block: "nearest" });
        findPart(this.panel.root, "stage", HTMLElement).scrollIntoView({ block: "nearest" });
        return showErrorOf(this.#part("error"), async () => {
            if (isGuided) {
                await Promise.all([this.#save(), this.#showStep()]);
                return;
            }
            this.stepper.stop();
            await this.panel.guided.goTo({ played: this.#ownMoves.split(" ").filter(Boolean) });
            await this.#save();
        });
    }

    async #playAnswer() {
        const answer = this.answerField.value.trim();
        const { lineSteps, win } = await this.#findLine(this.panel.text, answer);
        this.#steps = [...this.#proofSteps, ...lineSteps];
        this.panel.adviser.guideWin = win ?? this.panel.adviser.guideWin;
        this.#answer = answer;
        this.stepper.open(this.#steps.length, this.#proofSteps.length);
        await this.#goOn(true);
    }
}

/** @type {import("../main.js").StartView} */
export function startView(root, catalogue, client) {
    const view = new ProofsView(root, catalogue);
    const claims = findPart(root, "claims", HTMLElement);
    return async (visit) => {
        if (!claims.hasChildNodes()) await showClaims(claims, (await client.call("claims")).claims, catalogue);
        if (!visit.aborted) await view.enter(visit);
    };
}
