// The view for teachers: an instance of a hard problem, and the board that it becomes.
import { attempt, part, sentence } from "./dom.js";
import { linkTo } from "./link.js";
import { Table } from "./game_panel.js";

const PAUSE_MILLISECONDS = 400;

/** @type {import("./main.js").StartView} */
export function startProofsView(root, { problems, reductions }, engine) {
    const table = new Table(part(root, "place", HTMLElement));
    const [problemList, chainList, variantList] = ["problem", "chain", "variant"]
        .map((name) => part(root, name, HTMLSelectElement));
    const source = part(root, "source", HTMLTextAreaElement);
    const link = part(root, "as-link", HTMLAnchorElement);
    let timer = 0;

    function variants() {
        const [from, to] = chainList.value.split(" ").slice(-2);
        return reductions.filter((reduction) => reduction.from === from && reduction.to === to);
    }

    function build() {
        const { to, variant, summary, flaw } = variants()[variantList.selectedIndex];
        root.classList.add("stale");
        return attempt(part(root, "error", HTMLElement), async () => {
            const { text, note } = await engine.call("reduce", problemList.value, to, variant, source.value);
            await table.open(text);
            part(root, "construction", HTMLElement).textContent =
                [summary, flaw ? `it is wrong: ${flaw}` : "", note].map(sentence).join(" ");
            link.href = await linkTo({ text, moves: "" });
            root.classList.remove("stale");
        });
    }

    function chooseChain() {
        variantList.replaceChildren(...variants().map(({ variant }) => new Option(variant || "default")));
        return build();
    }

    function chooseProblem() {
        const { summary, witness, example, chains } = problems[problemList.selectedIndex];
        const shortestFirst = [...chains].sort((a, b) => a.split(" ").length - b.split(" ").length);
        chainList.replaceChildren(...shortestFirst.map((chain) => {
            const stops = chain.split(" ").slice(1);
            const game = stops.pop();
            return new Option(stops.length > 0 ? `${game}, by way of ${stops.join(", ")}` : game, chain);
        }));
        part(root, "question", HTMLElement).textContent = `${sentence(summary)} A witness is ${witness}.`;
        source.value = example;
        return chooseChain();
    }

    problemList.append(...problems.map(({ name }) => new Option(name)));
    problemList.addEventListener("change", chooseProblem);
    chainList.addEventListener("change", chooseChain);
    variantList.addEventListener("change", build);
    source.addEventListener("input", () => {
        root.classList.add("stale");
        clearTimeout(timer);
        timer = window.setTimeout(build, PAUSE_MILLISECONDS);
    });
    return async () => (table.board.puzzle ? table.board.layOut() : chooseProblem());
}
