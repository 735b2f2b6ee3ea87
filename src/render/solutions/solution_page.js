// Looks queues up in a section of solutions. Each solution lists the queues that it serves.

/** @param {HTMLFormElement} form */
function connectLookUp(form) {
    const section = /** @type {HTMLElement} */ (form.parentElement);
    const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
    const output = /** @type {HTMLElement} */ (form.querySelector("output"));
    const revealButton = /** @type {HTMLElement} */ (form.querySelector("[data-reveal]"));
    const cards = [...section.querySelectorAll("li")].map((card) => ({ card, queues: card.dataset.queues?.split(";") ?? [] }));
    const served = [...new Set(cards.flatMap(({ queues }) => queues))];

    /** Shows the solutions that serve some queue with this start. What follows a whole queue does not matter. */
    function lookUp() {
        const start = input.value.toUpperCase().replace(/[\s,]/g, "").slice(0, served[0].length);
        for (const { card, queues } of cards) card.hidden = !queues.some((queue) => queue.startsWith(start));
        const count = cards.filter(({ card }) => !card.hidden).length;
        const which = start.length < served[0].length ? `a queue that starts with ${start}` : start;
        output.textContent = start === "" ? "Type a queue to see what it can build."
            : `${count || "None"} of these ${count > 1 ? "serve" : "serves"} ${which}.`;
        revealButton.hidden = true;
    }

    function deal() {
        input.value = served[Math.floor(Math.random() * served.length)];
        for (const { card } of cards) card.hidden = true;
        output.textContent = "What would you build? Then press Show.";
        revealButton.hidden = false;
        revealButton.focus();
    }

    input.addEventListener("input", lookUp);
    form.querySelector("[data-deal]")?.addEventListener("click", deal);
    revealButton.addEventListener("click", lookUp);
    form.addEventListener("submit", (event) => {
        event.preventDefault();
        lookUp();
    });
    form.hidden = false;
    lookUp();
}

// A form is hidden until it works, and a page may have this script once for each section.
for (const form of document.forms) if (form.hidden) connectLookUp(form);
