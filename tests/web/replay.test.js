// Tests the pages that `show` and `solutions` write with -o FILE.html.
import assert from "node:assert/strict";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { hardplay, launch, openPage } from "./browser.js";

const folder = mkdtempSync(join(tmpdir(), "hardplay-"));
const browser = await launch();
after(() => browser.close().then(() => rmSync(folder, { recursive: true })));

const BOARDS = [
    "samegame --size 6x5 --colours 3", "dots --moves 5", "match3 --moves 5 --goal best-score", "hidato --size 4x4",
    "tetris",
];

async function replay(t, puzzle) {
    const [board, file] = ["board", "replay.html"].map((name) => join(folder, name));
    writeFileSync(board, puzzle);
    const answer = hardplay(`solve ${board} --nodes 200000 --threads 1 --json`);
    hardplay(`show ${board} - -o ${file}`, answer);
    return [await openPage(t, browser, `file://${file}`), JSON.parse(answer).moves];
}

for (const options of BOARDS) {
    test(`a replay of ${options} steps to the end and back`, async (t) => {
        const [page, moves] = await replay(t, hardplay(`generate ${options}`));
        const figures = [await page.innerHTML("figure")];
        while (!(await page.textContent("figcaption")).startsWith(`after ${moves.length} moves`)) {
            const [, number, move] = (await page.textContent("figcaption")).match(/^move (\d+): (\S+?)(\.\.\.)?$/);
            assert.ok(moves[number - 1].startsWith(move));
            await page.click("text=Next");
            figures.push(await page.innerHTML("figure"));
            assert.notEqual(figures.at(-1), figures.at(-2));
        }
        assert.ok(figures.length > 3);
        await page.keyboard.press("ArrowLeft");
        assert.equal(await page.innerHTML("figure"), figures.at(-2));
        await page.click("button[data-play]");
        await page.waitForSelector("figcaption:has-text('after')");
    });
}

test("a name stays text", async (t) => {
    const name = "</script><img src=x onerror=alert(1)> \" ' \\ &amp;";
    const [page] = await replay(t, `game: samegame\nname: ${name}\nboard:\n1122\n`);
    await page.click("text=Next");
    assert.equal(await page.textContent("h1"), name);
    assert.equal(await page.title(), name);
    assert.equal(await page.locator("img").count(), 0);
});

test("a page of solutions shows those that serve a queue, and deals one to test the reader", async (t) => {
    const file = join(folder, "solutions.html");
    hardplay(`solutions - --queue *p4 -o ${file}`, "name: <img src=x>\nboard:\n####....##\n####...###\n####..####\n####...###\n");
    const page = await openPage(t, browser, `file://${file}`);
    const shown = page.locator("li:visible");
    assert.deepEqual([await page.textContent("h1"), await shown.count()], ["<img src=x>", 18]);
    for (const [queue, count, words] of [["stzl", 2, "2 of these serve STZL."], ["S,T,L,Z,O", 1, "1 of these serves STLZ."], ["OO", 0, "None"]]) {
        await page.fill("input", queue);
        assert.equal(await shown.count(), count);
        assert.ok((await page.textContent("output")).startsWith(words));
    }
    await page.click("text=Test me");
    assert.equal(await shown.count(), 0);
    await page.click("[data-reveal]");
    assert.ok(await shown.count() > 0);
});
