// Steps through the frames of each section of a replay. A section holds its frames as JSON: `lines`
// has each different line of markup once, and a frame is a list of pairs, each of which is an index
// into `lines` and the number of entries to take from there.

const STEP_MILLISECONDS = 600;

/**
 * Makes the buttons, the slider and the arrow keys of a section step through its frames.
 * @param {HTMLElement} section
 * @param {{lines: string[], frames: number[][]}} data
 */
function connectControls(section, { lines, frames }) {
    const figure = /** @type {HTMLElement} */ (section.querySelector("figure"));
    const slider = /** @type {HTMLInputElement} */ (section.querySelector("input"));
    const playButton = /** @type {HTMLElement} */ (section.querySelector("[data-play]"));
    const lastFrame = frames.length - 1;
    let timer = 0; // It is 0 unless the replay is playing.

    /** @param {number} index */
    function showFrame(index) {
        // The slider holds the current frame, and keeps the index within range.
        slider.valueAsNumber = index;
        const pairs = frames[slider.valueAsNumber];
        let markup = "";
        for (let i = 0; i < pairs.length; i += 2) {
            markup += lines.slice(pairs[i], pairs[i] + pairs[i + 1]).join("");
        }
        // This is safe, because all text from the puzzle file was escaped when it was written.
        figure.innerHTML = markup;
    }

    /** @param {boolean} playing */
    function setPlaying(playing) {
        window.clearInterval(timer);
        playButton.textContent = playing ? "Pause" : "Play";
        timer = playing ? window.setInterval(advance, STEP_MILLISECONDS) : 0;
    }

    function advance() {
        showFrame(slider.valueAsNumber + 1);
        if (slider.valueAsNumber === lastFrame) setPlaying(false);
    }

    /** @param {number} steps */
    function pauseAndStep(steps) {
        setPlaying(false);
        showFrame(slider.valueAsNumber + steps);
    }

    slider.max = String(lastFrame);
    slider.addEventListener("input", () => pauseAndStep(0));
    playButton.addEventListener("click", () => {
        if (timer === 0 && slider.valueAsNumber === lastFrame) showFrame(0);
        setPlaying(timer === 0);
    });
    for (const button of section.querySelectorAll("button[data-step]")) {
        button.addEventListener("click", () => pauseAndStep(Number(button.getAttribute("data-step"))));
    }
    document.addEventListener("keydown", (event) => {
        // The keys go to the section that has the focus, or else to the first. The slider handles
        // them itself.
        const active = document.activeElement?.closest("section") ?? document.querySelector("section");
        if (active !== section || event.target === slider) return;
        if (event.key === "ArrowRight") pauseAndStep(1);
        if (event.key === "ArrowLeft") pauseAndStep(-1);
    });
}

for (const section of document.querySelectorAll("section")) {
    const data = section.querySelector("script");
    if (data) connectControls(section, JSON.parse(data.text));
}
