// The keys of a game, as the fields of a form.
import { asSentence, makeElement } from "../dom.js";

/** Returns the problem as a sentence. One that names a field needs no line. @param {FormProblem} problem */
export function describeProblem({ message, line, keys }) {
    return asSentence(line && keys.length === 0 ? `line ${line}: ${message}` : message);
}

/** Returns the size of a board that is dealt with these settings. @param {Game} game @param {Setting[]} settings */
export function sizeOf(game, settings) {
    const [width, height] = new Map(settings).get("size")?.split("x").map(Number) ?? [game.width, game.height];
    return { width, height };
}

export class Fields {
    /** @type {Map<string, HTMLInputElement | HTMLSelectElement>} */
    #controls = new Map();
    /** @type {(key: string, value: string) => void} It is called when the user has changed a field. */
    onInput = () => {};

    /** @param {HTMLElement} root */
    constructor(root) {
        this.root = root;
    }

    /** The fields that only say how to read a text are seldom needed, and so are folded away. @param {Field[]} fields */
    open(fields) {
        this.#controls.clear();
        const [usual, seldom] = [false, true].map((isForReading) => (
            makeElement("div", "fields", ...fields.filter((field) => field.isForReading === isForReading).map((field) => this.#make(field)))
        ));
        const folded = seldom.hasChildNodes() ? [makeElement("details", "", makeElement("summary", "", "How to read the text"), seldom)] : [];
        this.root.replaceChildren(usual, ...folded);
    }

    /** @param {Field} field */
    #make({ key, label, choices, example }) {
        const control = choices.length > 0
            ? makeElement("select", "", ...choices.map(([value, words]) => new Option(words, value)))
            : Object.assign(makeElement("input", ""), { placeholder: `such as ${example}`, spellcheck: false, autocapitalize: "off" });
        control.name = key;
        control.addEventListener("input", () => this.onInput(key, control.value.trim()));
        this.#controls.set(key, control);
        return makeElement("label", "", makeElement("span", "", label), control);
    }

    /** The fields that are filled in. @returns {Setting[]} */
    get settings() {
        return [...this.#controls].filter(([, { value }]) => value.trim() !== "").map(([key, { value }]) => [key, value.trim()]);
    }

    /** Fills in the fields, except one that is being typed in. A menu gains any value that it lacks. @param {Map<string, string>} values */
    fill(values) {
        for (const [key, control] of this.#controls) {
            const value = values.get(key);
            if (control instanceof HTMLSelectElement) {
                if (value && ![...control.options].some((option) => option.value === value)) control.add(new Option(value, value));
                control.value = value ?? control.options[0].value;
            } else if (control !== document.activeElement) {
                control.value = value ?? "";
            }
        }
    }

    /** Marks the fields of these keys as wrong, and returns the first of them. @param {string[]} keys */
    markWrong(keys) {
        for (const [key, control] of this.#controls) control.ariaInvalid = keys.includes(key) ? "true" : null;
        const wrong = keys.flatMap((key) => this.#controls.get(key) ?? []);
        for (const control of wrong) control.closest("details")?.setAttribute("open", "");
        return wrong.at(0);
    }
}
