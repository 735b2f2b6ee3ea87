// Measures the web page in headless Chromium: the time until the first move, the longest that it keeps a user waiting
// for a frame, and the speed of its search. See docs/benchmarks.md.
import { statSync } from "node:fs";
import { relative } from "node:path";
import { findBuiltFile, findPart, hardplay, launch, linkTo, openView, serve } from "../tests/web/browser.js";

const VISITS = 7, BOARDS = 5, SECONDS = 1;
const FIRST_MOVE_TARGET = 1000, FRAME_TARGET = 50;

const browser = await launch();
const site = await serve();

/** Opens a page in a new profile, does the work on it, and closes it. */
async function withPage(address, work) {
    let close;
    const result = await work(await openView({ after: (end) => (close = end) }, browser, address));
    await close();
    return result;
}

/** This runs in the page from its start. It clicks cells as soon as there are any, and notes when a move is shown. */
function moveAtOnce() {
    const readMoves = () => document.querySelector("[data-part=counters]")?.textContent.match(/Moves (\d+)/)?.[1];
    let atStart, next = 0;
    window.firstMove = new Promise((resolve) => {
        const tick = () => {
            atStart ??= readMoves();
            if (readMoves() !== atStart) return resolve(performance.now());
            const cells = document.querySelectorAll("[data-part=board] [role=gridcell]");
            cells[cells.length - 1 - (next++ % cells.length)]?.click();
            return requestAnimationFrame(tick);
        };
        requestAnimationFrame(tick);
    });
}

/** Returns the milliseconds until the first move of a visit with empty caches, and those of the next visit. */
async function timeVisits() {
    const context = await browser.newContext();
    const page = await context.newPage();
    await page.addInitScript(moveAtOnce);
    const times = [];
    for (let visit = 0; visit < 2; visit++) {
        await page.goto(site.address);
        times.push(await page.evaluate(() => window.firstMove));
        await page.waitForFunction(() => navigator.serviceWorker.controller);
    }
    await context.close();
    return times;
}

/** Returns the longest time between two frames while the user solves, scrolls, and plays the first move. */
async function timeLongestFrame(page) {
    await findPart(page, "seconds").selectOption("2");
    await page.evaluate(() => {
        window.longest = 0;
        let last;
        const tick = (now) => {
            window.longest = Math.max(window.longest, now - (last ?? now));
            last = now;
            requestAnimationFrame(tick);
        };
        requestAnimationFrame(tick);
    });
    await findPart(page, "solve").click();
    await findPart(page, "board").hover();
    while (await findPart(page, "cancel").isVisible()) await page.mouse.wheel(40, -40);
    await findPart(page, "redo").click();
    await findPart(page, "counters").filter({ hasText: "Moves 1" }).waitFor();
    await page.waitForTimeout(500);
    return Math.round(await page.evaluate(() => window.longest));
}

/** Returns the millions of nodes a second in the browser and in the command. */
async function measureSpeeds(page) {
    const client = `./${relative(process.env.SITE, findBuiltFile("worker_client.js"))}`;
    const speed = ({ nodes, seconds }) => nodes / seconds / BOARDS / 1e6;
    let inBrowser = 0, native = 0;
    for (let seed = 0; seed < BOARDS; seed++) {
        const board = hardplay(`generate samegame --seed ${seed}`);
        native += speed(JSON.parse(hardplay(`solve - --time ${SECONDS} --threads 1 --isa portable --json`, board)));
        inBrowser += speed(await page.evaluate(async ([path, text, seconds]) => {
            const { WorkerClient } = await import(path);
            return new WorkerClient().call("solve", text, "", seconds);
        }, [client, board, SECONDS]));
    }
    return [inBrowser, native];
}

const printRow = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const judge = (isMet, target) => `${target} ms: ${isMet ? "met" : "MISSED"}`;

console.log("\nThe web page\n\n| what is measured | result | target |\n|---|---|---|");
const visits = [];
for (let visit = 0; visit < VISITS; visit++) visits.push(await timeVisits());
for (const [index, name] of ["a first visit", "a later visit"].entries()) {
    const times = visits.map((pair) => Math.round(pair[index])).sort((a, b) => a - b);
    printRow(`until the first move, on ${name}`, `${times[VISITS >> 1]} ms, and at most ${times.at(-1)} ms`,
        judge(times.at(-1) < FIRST_MOVE_TARGET, FIRST_MOVE_TARGET));
}
for (const options of ["samegame", "dots", "match3 --moves 20 --goal best-score", "hidato", "tetris", "samegame --size 400x250"]) {
    const longest = await withPage(linkTo(site, hardplay(`generate ${options}`)), timeLongestFrame);
    const isEveryday = !options.includes("--size");
    printRow(`longest frame during a solve: ${options}`, `${longest} ms`, isEveryday ? judge(longest <= FRAME_TARGET, FRAME_TARGET) : "");
}
const [inBrowser, native] = await withPage(site.address, measureSpeeds);
printRow("SameGame's search", `${inBrowser.toFixed(2)} M nodes/s, ${(inBrowser / native).toFixed(2)} of the portable command's`, "");
printRow("the module", `${Math.round(statSync(findBuiltFile("hardplay.wasm")).size / 1000)} kB`, "");
await browser.close();
site.stop();
