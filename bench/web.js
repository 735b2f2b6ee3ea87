// Measures the web page in headless Chromium: the speed of its search, and the longest that it keeps a
// user waiting for a frame. See docs/benchmarks.md.
import { statSync } from "node:fs";
import { join } from "node:path";
import { hardplay, launch, serve } from "../tests/web/browser.js";

const BOARDS = 5, SECONDS = 1;

const browser = await launch();
const site = await serve();
const page = await browser.newPage({ viewport: { width: 1200, height: 900 } });
const findPart = (name) => page.locator(`[data-part="${name}"]:visible`);
await page.goto(site.address);
await findPart("status").waitFor();

let inBrowser = 0, native = 0;
for (let seed = 0; seed < BOARDS; seed++) {
    const board = hardplay(`generate samegame --seed ${seed}`);
    const speed = ({ nodes, seconds }) => nodes / seconds / BOARDS / 1e6;
    native += speed(JSON.parse(hardplay(`solve - --time ${SECONDS} --threads 1 --isa portable --json`, board)));
    inBrowser += speed(await page.evaluate(async ([text, seconds]) => {
        const { WorkerClient } = await import("./worker_client.js");
        return new WorkerClient().call("solve", text, "", seconds);
    }, [board, SECONDS]));
}

/** Does the work, and returns the longest time between two frames meanwhile. */
async function longestFrame(work) {
    await page.evaluate(() => {
        window.longest = 0;
        let last = performance.now();
        const tick = (now) => {
            window.longest = Math.max(window.longest, now - last);
            last = now;
            requestAnimationFrame(tick);
        };
        requestAnimationFrame(tick);
    });
    await work();
    return `${Math.round(await page.evaluate(() => window.longest))} ms`;
}

async function solveAndScroll() {
    await findPart("seconds").selectOption("2");
    await findPart("solve").click();
    await findPart("board").hover();
    while (await findPart("cancel").isVisible()) await page.mouse.wheel(40, -40);
    await findPart("redo").click();
    await findPart("status").filter({ hasText: "moves: 1" }).waitFor();
}

const onUsualBoard = await longestFrame(solveAndScroll);
await page.click("summary");
await findPart("text").evaluate((area, text) => (area.value = text), hardplay("generate samegame --size 400x250"));
await findPart("open").click();
await findPart("rules").filter({ hasText: "400x250" }).waitFor();
const onHugeBoard = await longestFrame(solveAndScroll);

console.log(`
The web page

| | |
|---|---|
| module | ${Math.round(statSync(join(process.env.SITE, "hardplay.wasm")).size / 1000)} kB |
| SameGame in the browser | ${inBrowser.toFixed(2)} M nodes/s |
| native, portable | ${native.toFixed(2)} M nodes/s |
| ratio | ${(inBrowser / native).toFixed(2)} |
| longest frame while solving, scrolling and playing, 15 x 15 | ${onUsualBoard} |
| the same, 400 x 250 | ${onHugeBoard} |`);
await browser.close();
site.stop();
