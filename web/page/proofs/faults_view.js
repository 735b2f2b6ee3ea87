// The Faults view. It shows a case in which a flawed board gives the wrong answer, and plays that board and
// its repair side by side.
import { linkToBoard } from "./claims.js";
import { copyTemplate, findPart, makeButton, openPicture, pressOnly, showErrorOf } from "../dom.js";
import { GamePanel } from "../panel/game_panel.js";
import { stepsOfLine } from "./guide.js";
import { Stepper } from "./stepper.js";
import { WorkerClient } from "../worker_client.js";

const STEP_MILLISECONDS = 1800;
const PREFIX = "#fault=";

/** One of the two boards, with its heading and its sentence. */
class Side {
    /** @type {import("./guide.js").Step[]} */
    steps = [];

    /** @param {HTMLElement} parent */
    constructor(parent) {
        parent.append(copyTemplate("compared-board"));
        this.root = /** @type {HTMLElement} */ (parent.lastElementChild);
        this.panel = new GamePanel(findPart(this.root, "place", HTMLElement));
        this.panel.setGuided(true);
    }

    /** @param {ComparedBoard} board @param {string} link */
    async open(board, link) {
        const { title, text, outcome, differences } = board;
        const count = differences.length / 2;
        const ringed = Array.from({ length: count }, (_, i) => ({ x: differences[2 * i], y: differences[2 * i + 1] }));
        const start = count === 0 ? "This is the board at the start."
            : `The other board lacks the ${count === 1 ? "ringed tile" : `${count} ringed tiles`}.`;
        const { width, height } = await this.panel.open(text);
        this.root.classList.toggle("flat", width > 2 * height);
        this.panel.board.ringed = ringed;
        await this.panel.guided.layOut();
        this.steps = [{ heading: "The start", sentence: start }, ...stepsOfLine({ ...board, ending: outcome })];
        findPart(this.root, "board-title", HTMLElement).textContent = title;
        findPart(this.root, "to-proof", HTMLAnchorElement).href = link;
    }

    /** Shows a step. A board whose moves have ended stays at its last. @param {number} index */
    async show(index) {
        const step = this.steps[Math.min(index, this.steps.length - 1)];
        findPart(this.root, "sentence", HTMLElement).textContent = `${step.heading}: ${step.sentence}`;
        await this.panel.guided.goTo(step);
    }
}

/** @type {import("../main.js").StartView} */
export function startView(root, { faults }) {
    const part = (/** @type {string} */ name) => findPart(root, name, HTMLElement);
    const builder = new WorkerClient();
    const stepper = new Stepper(part("stepper"), STEP_MILLISECONDS, () => {
        part("replay").scrollIntoView();
        showErrorOf(part("error"), showStep);
    });
    const sides = [new Side(part("pair")), new Side(part("pair"))];
    const buttons = faults.map(({ title }, index) => makeButton(title, () => (location.hash = PREFIX + (index + 1))));
    /** @type {Fault | null} */
    let chosen = null;
    let picture = "";

    function showStep() {
        return Promise.all(sides.map((side) => side.show(stepper.index)));
    }

    /** @param {Fault} fault */
    async function show(fault) {
        chosen = fault;
        stepper.stop();
        builder.cancel();
        part("built").inert = true;
        pressOnly(buttons, buttons[faults.indexOf(fault)]);
        const { from, to, variant, instance, account } = fault;
        const { question, explanation, boards, svg } = await builder.call("compare", from, to, variant, instance);
        const links = await Promise.all(boards.map((board) => linkToBoard({ ...fault, variant: board.variant }, "play")));
        const guide = await linkToBoard({ ...fault, instance: null });
        if (chosen !== fault) return;
        await Promise.all(sides.map((side, index) => side.open(boards[index], links[index])));
        if (chosen !== fault) return;
        for (const [name, text] of Object.entries({ question, account, explanation })) part(name).textContent = text;
        findPart(root, "to-guide", HTMLAnchorElement).href = guide;
        picture = svg;
        stepper.open(Math.max(...sides.map(({ steps }) => steps.length)));
        part("built").inert = false;
        await showStep();
    }

    part("cases").append(...buttons);
    part("picture").addEventListener("click", () => openPicture(picture, "Both boards, with their differences ringed"));
    return async () => {
        const named = location.hash.startsWith(PREFIX) ? faults[Number(location.hash.slice(PREFIX.length)) - 1] : null;
        const fault = named ?? chosen ?? faults[0];
        history.replaceState(null, "", PREFIX + (faults.indexOf(fault) + 1));
        if (fault !== chosen) await showErrorOf(part("error"), () => show(fault));
        await Promise.all(sides.map(({ panel }) => panel.guided.layOut()));
    };
}
