// Tells the player, once a game is over, how close they came to the solver's best.
import { findPart } from "../dom.js";
import { Cancelled } from "../worker_client.js";

export class Ending {
    /** @param {HTMLElement} root @param {import("../panel/game_panel.js").GamePanel} panel */
    constructor(root, panel) {
        this.root = root;
        this.panel = panel;
        this.words = findPart(root, "review", HTMLElement);
        this.meter = findPart(root, "closeness", HTMLMeterElement);
        this.retry = findPart(root, "retry", HTMLButtonElement);
        this.watch = findPart(root, "watch-solver", HTMLButtonElement);
    }

    /** @param {boolean} isOver False hides the ending. */
    async update(isOver) {
        const { panel } = this;
        this.root.hidden = !isOver;
        this.meter.hidden = this.watch.hidden = true;
        this.#offerRetry(0);
        this.words.textContent = "";
        const review = isOver && await panel.adviser.review().catch((error) => {
            if (!(error instanceof Cancelled)) throw error;
        });
        if (!review) return;
        const { message, percent, wrongMove } = review;
        const { hints, best } = panel.adviser.advice;
        this.words.textContent = hints > 0 ? `${message} You had help ${hints === 1 ? "once" : `${hints} times`}.` : message;
        this.meter.hidden = percent < 0;
        this.meter.value = percent;
        this.watch.hidden = !best || (panel.board.state?.phase !== "lost" && (percent < 0 || percent === this.meter.max));
        this.#offerRetry(wrongMove);
    }

    /** @param {number} move The move that lost the game, or 0 to start again. */
    #offerRetry(move) {
        const { panel } = this;
        this.retry.textContent = move > 1 ? `Retry move ${move}` : "Try again";
        this.retry.onclick = () => panel.messages.perform(() => (move > 1 ? panel.goBackTo(move - 1) : panel.restart()));
    }
}
