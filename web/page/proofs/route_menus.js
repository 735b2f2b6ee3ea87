// The controls that choose a problem, a game, and a variant of the reduction to that game.
import { asSentence, findPart, makeButton, pressOnly } from "../dom.js";

/** @typedef {{from: string, to: string, variant: string}} Choices */

export class RouteMenus {
    /** @type {Choices} */
    choices = { from: "", to: "", variant: "" };

    /**
     * @param {HTMLElement} root
     * @param {Catalogue} catalogue
     * @param {(earlier: Choices) => void} onChoice
     */
    constructor(root, catalogue, onChoice) {
        this.catalogue = catalogue;
        this.problemList = findPart(root, "problem", HTMLSelectElement);
        this.variantList = findPart(root, "variant", HTMLSelectElement);
        const choose = (/** @type {Choices} */ choices) => {
            const earlier = this.choices;
            this.show(choices);
            onChoice(earlier);
        };
        this.gameButtons = catalogue.games
            .map(({ name, title }) => makeButton(title, () => choose({ ...this.choices, to: name, variant: "" })));
        findPart(root, "games", HTMLElement).append(...this.gameButtons);
        this.problemList.append(...catalogue.problems.map(({ name, title }) => new Option(title, name)));
        this.problemList.addEventListener("change", () => {
            const from = this.problemList.value;
            const games = [this.choices.to, ...catalogue.games.map(({ name }) => name)];
            choose({ from, to: games.find((game) => this.#variants(from, game).length > 0) ?? "", variant: "" });
        });
        this.variantList.addEventListener("change", () => choose({ ...this.choices, variant: this.variantList.value }));
    }

    /**
     * Returns the variants of the last reduction of the default chain, if there is one.
     * @param {string} problem
     * @param {string} game
     */
    #variants(problem, game) {
        const chains = this.catalogue.problems.find(({ name }) => name === problem)?.chains ?? [];
        const [from] = chains.find((chain) => chain.endsWith(` ${game}`))?.split(" ").slice(-2) ?? [];
        return this.catalogue.reductions.filter((reduction) => reduction.from === from && reduction.to === game);
    }

    /** @param {Choices} choices */
    show({ from, to, variant }) {
        const { games } = this.catalogue;
        this.choices = { from, to, variant };
        this.problemList.value = from;
        this.gameButtons.forEach((button, index) => (button.hidden = this.#variants(from, games[index].name).length === 0));
        pressOnly(this.gameButtons, this.gameButtons[games.findIndex(({ name }) => name === to)]);
        this.variantList.replaceChildren(...this.#variants(from, to).map((each) =>
            new Option(asSentence(each.summary + (each.caveat ? ` (${each.caveat})` : "")), each.variant)));
        this.variantList.value = variant;
    }
}
