// Each construction that is wrong as published, beside its repair. The checker finds the
// counterexample here and now.
import { attempt, makeButton, part, pressOnly, sentence } from "./dom.js";
import { Table } from "./game_panel.js";

/** @type {import("./main.js").StartView} */
export function startFaultsView(root, { reductions }, engine) {
    const [published, repaired] = ["published", "repaired"].map((name) => new Table(part(root, name, HTMLElement)));
    const flawed = reductions.filter(({ flaw }) => flaw);
    const error = part(root, "error", HTMLElement);
    /** @type {() => Promise<unknown>} */
    let watchBoth = async () => {};

    /** @param {Reduction} reduction */
    async function show(reduction) {
        const { from, to, variant, flaw } = reduction;
        pressOnly(buttons, buttons[flawed.indexOf(reduction)]);
        const { meaning, source, moves } = await engine.call("check", from, to, variant);
        if (!meaning || source === null) throw new Error("no counterexample was found in the time");
        const [wrong, right] = await Promise.all([variant, ""].map((name) => engine.call("reduce", from, to, name, source)));
        part(root, "flaw", HTMLElement).textContent = `${sentence(`as published, ${flaw}`)} Here ${meaning}.`;
        part(root, "source", HTMLElement).textContent = source;
        const reset = () => Promise.all([published.open(wrong.text), repaired.open(right.text)]);
        await reset();
        watchBoth = async () => {
            await reset();
            await Promise.all([playOut(published, published.suggest(moves)), playOut(repaired, repaired.suggestWitness())]);
        };
    }

    /**
     * Where the line does not win, a search shows whether any line does.
     * @param {Table} table
     * @param {Promise<unknown>} suggested
     */
    async function playOut(table, suggested) {
        await suggested;
        await table.watch();
        if (table.board.state?.phase !== "won") await table.solve(false);
    }

    const buttons = flawed.map((each) => makeButton(`${each.from} to ${each.to}`, () => attempt(error, () => show(each))));
    part(root, "constructions", HTMLElement).append(...buttons);
    part(root, "watch-both", HTMLElement).addEventListener("click", () => attempt(error, watchBoth));
    return async () => {
        if (!published.board.puzzle) await attempt(error, () => show(flawed[0]));
        for (const table of [published, repaired]) table.board.layOut();
    };
}
