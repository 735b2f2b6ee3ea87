// The dialog that says whether a puzzle has one solution, gives its grade, and prints it.
import { findPart, makeElement, showErrorOf, showSvg } from "../dom.js";
import { WorkerClient } from "../worker_client.js";

export class GradeDialog {
    // Judging the clues may take seconds, and the sheets do not wait for that.
    #grader = new WorkerClient();
    #setter = new WorkerClient();
    #text = "";

    /** @param {HTMLDialogElement} dialog */
    constructor(dialog) {
        this.dialog = dialog;
        this.paper = findPart(dialog, "paper", HTMLSelectElement);
        this.withAnswer = findPart(dialog, "with-answer", HTMLInputElement);
        this.print = findPart(dialog, "print", HTMLButtonElement);
        for (const input of [this.paper, this.withAnswer]) input.addEventListener("change", () => this.#showSheets());
        this.print.addEventListener("click", () => window.print());
        // The event comes late, when the dialog may have been opened again.
        dialog.addEventListener("close", () => dialog.open || this.#stop());
    }

    /** @param {string} name */
    #part(name) {
        return findPart(this.dialog, name, HTMLElement);
    }

    #stop() {
        this.#grader.cancel();
        this.#setter.cancel();
        document.querySelector(".to-print")?.remove();
    }

    /** Opens the dialog for a puzzle file, and fills it in as the answers come. @param {string} text */
    async open(text) {
        this.#stop();
        this.#text = text;
        this.withAnswer.checked = false;
        this.withAnswer.disabled = true;
        this.#part("report").textContent = "Counting the solutions… This takes at most 10 seconds.";
        this.dialog.showModal();
        await Promise.all([this.#showSheets(), showErrorOf(this.#part("grade-error"), async () => {
            const { report, hasSolution } = await this.#grader.call("grade", text);
            this.#part("report").replaceChildren(...report.trim().split("\n").map((line) => makeElement("p", "", line)));
            this.withAnswer.disabled = !hasSolution;
        })]);
    }

    /** A browser prints only one page of a dialog. So a copy of the sheets lies outside it, and shows only in print. */
    #showSheets() {
        const preview = this.#part("sheets");
        this.#setter.cancel();
        this.print.disabled = true;
        for (const image of preview.querySelectorAll("img")) URL.revokeObjectURL(image.src);
        preview.replaceChildren();
        document.querySelector(".to-print")?.remove();
        return showErrorOf(this.#part("grade-error"), async () => {
            const { pages } = await this.#setter.call("sheets", this.#text, this.paper.value, this.withAnswer.checked ? "yes" : "no");
            const images = pages.map((svg, index) => {
                const image = Object.assign(makeElement("img", ""), { alt: index === 0 ? "The sheet with the puzzle" : "The sheet with the answer" });
                showSvg(image, svg);
                return image;
            });
            preview.append(...images);
            document.body.append(makeElement("div", `to-print ${this.paper.value}`, ...images.map((image) => image.cloneNode())));
            this.print.disabled = false;
        });
    }
}
