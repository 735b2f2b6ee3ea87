// The buttons that go through a list of steps, one at a time or by themselves.
import { copyTemplate, findPart } from "../dom.js";

export class Stepper {
    /** The number of the current step, from 0. */
    index = 0;
    #count = 1;
    #timer = 0;

    /**
     * @param {HTMLElement} root
     * @param {number} milliseconds How long each step is shown while they play by themselves.
     * @param {() => void} onStep It is called when the user has reached another step.
     */
    constructor(root, milliseconds, onStep) {
        root.append(copyTemplate("stepper-controls"));
        this.root = root;
        this.milliseconds = milliseconds;
        this.onStep = onStep;
        this.slider = findPart(root, "slider", HTMLInputElement);
        this.back = findPart(root, "back", HTMLButtonElement);
        this.next = findPart(root, "next", HTMLButtonElement);
        this.auto = findPart(root, "auto", HTMLButtonElement);
        this.slider.addEventListener("input", () => this.#goTo(this.slider.valueAsNumber));
        this.back.addEventListener("click", () => this.#goTo(this.index - 1));
        this.next.addEventListener("click", () => this.#goTo(this.index + 1));
        this.auto.addEventListener("click", () => (this.#timer ? this.stop() : this.#play()));
    }

    /** @param {number} count @param {number} index */
    open(count, index = 0) {
        this.stop();
        this.#count = count;
        this.index = Math.max(0, Math.min(index, count - 1));
        this.slider.max = String(count - 1);
        this.slider.value = String(this.index);
        this.back.disabled = this.index === 0;
        this.next.disabled = this.isAtEnd;
        findPart(this.root, "count", HTMLElement).textContent = `${this.index + 1} of ${count}`;
    }

    get isAtEnd() {
        return this.index === this.#count - 1;
    }

    stop() {
        clearTimeout(this.#timer);
        this.#timer = 0;
        this.auto.textContent = "Autoplay";
    }

    /** @param {number} index */
    #goTo(index) {
        this.open(this.#count, index);
        this.onStep();
    }

    /** Goes on to the end. From the end, it starts again. */
    #play() {
        this.#goTo(this.isAtEnd ? 0 : this.index + 1);
        if (this.isAtEnd) return;
        this.auto.textContent = "Pause";
        // The steps stop once the user has left their view.
        this.#timer = window.setTimeout(() => (this.root.offsetParent ? this.#play() : this.stop()), this.milliseconds);
    }
}
