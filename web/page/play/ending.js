// Tells the player, once a game is over, how close they came to the solver's best.
import { counted, findPart } from "../dom.js";
import { Cancelled } from "../worker_client.js";

export class Ending {
    /** @param {HTMLElement} root @param {import("../panel/game_panel.js").GamePanel} panel */
    constructor(root, panel) {
        this.root = root;
        this.panel = panel;
        this.words = findPart(root, "review", HTMLElement);
        this.meter = findPart(root, "closeness", HTMLMeterElement);
        this.takeBack = findPart(root, "take-back", HTMLButtonElement);
        this.watch = findPart(root, "watch-solver", HTMLButtonElement);
    }

    /** Shows the ending if the game is over, and hides it otherwise. */
    async update() {
        const { panel } = this;
        this.root.hidden = !panel.board.state?.headline;
        this.meter.hidden = this.takeBack.hidden = this.watch.hidden = true;
        this.words.textContent = "";
        const review = !this.root.hidden && await panel.adviser.review().catch((error) => {
            if (!(error instanceof Cancelled)) throw error;
        });
        if (!review) return;
        const { message, percent, wrongMove } = review;
        const { hints, best } = panel.adviser.advice;
        this.words.textContent = hints > 0 ? `${message} You took ${counted(hints, "hint")}.` : message;
        this.meter.hidden = percent < 0;
        this.meter.value = percent;
        this.watch.hidden = !best || (panel.board.state?.phase !== "lost" && (percent < 0 || percent === this.meter.max));
        this.takeBack.hidden = wrongMove === 0;
        this.takeBack.textContent = `Retry move ${wrongMove}`;
        this.takeBack.onclick = () => panel.messages.perform(() => panel.goBackTo(wrongMove - 1));
    }
}
