// Tests the pages that `show -o FILE.html` writes.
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
