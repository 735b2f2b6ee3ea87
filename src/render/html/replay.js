// Steps through the figures of each section. replay.h describes how they are stored.

const STEP_MILLISECONDS = 600;

/**
 * @param {HTMLElement} section
 * @param {{lines: string[], frames: number[][]}} story
 */
function bringToLife(section, { lines, frames }) {
    const figure = /** @type {HTMLElement} */ (section.querySelector("figure"));
    const slider = /** @type {HTMLInputElement} */ (section.querySelector("input"));
    const play = /** @type {HTMLElement} */ (section.querySelector("[data-play]"));
    const last = frames.length - 1;
    let timer = 0;

    /** @param {number} step */
    function show(step) {
        slider.valueAsNumber = step;
        const runs = frames[slider.valueAsNumber];
        let markup = "";
        for (let i = 0; i < runs.length; i += 2) {
            markup += lines.slice(runs[i], runs[i] + runs[i + 1]).join("");
        }
        // The writer escaped all that came from the puzzle file.
        figure.innerHTML = markup;
    }

    /** @param {boolean} playing */
    function setPlaying(playing) {
        window.clearInterval(timer);
        play.textContent = playing ? "Pause" : "Play";
        timer = playing ? window.setInterval(advance, STEP_MILLISECONDS) : 0;
    }

    function advance() {
        show(slider.valueAsNumber + 1);
        if (slider.valueAsNumber === last) setPlaying(false);
    }

    /** @param {number} steps */
    function go(steps) {
        setPlaying(false);
        show(slider.valueAsNumber + steps);
    }

    slider.max = String(last);
    slider.addEventListener("input", () => go(0));
    play.addEventListener("click", () => {
        if (timer === 0 && slider.valueAsNumber === last) show(0);
        setPlaying(timer === 0);
    });
    for (const button of section.querySelectorAll("button[data-step]")) {
        button.addEventListener("click", () => go(Number(button.getAttribute("data-step"))));
    }
    document.addEventListener("keydown", (event) => {
        const owner = document.activeElement?.closest("section") ?? document.querySelector("section");
        if (owner !== section || event.target === slider) return;
        if (event.key === "ArrowRight") go(1);
        if (event.key === "ArrowLeft") go(-1);
    });
}

for (const section of document.querySelectorAll("section")) {
    const data = section.querySelector("script");
    if (data) bringToLife(section, JSON.parse(data.text));
}
