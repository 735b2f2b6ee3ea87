// Tests what only Chromium can be made to show: a phone's screen and gestures, accessibility, and installing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import axe from "axe-core";
import { findBuiltFile, findPart, hardplay, launch, linkTo, openView, PHONE, serve, waitForText } from "./browser.js";

const browser = await launch();
const site = await serve();
after(() => browser.close().then(site.stop));

const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 }, reducedMotion: "reduce" };
const GAMES = hardplay("list --json").trim().split("\n").map((row) => JSON.parse(row)).filter(({ kind }) => kind === "game");

const openBoard = (t, options, text, moves) => openView(t, browser, linkTo(site, text, moves), options);
const findCell = (page, x, y) => page.locator(`[role=gridcell][id$="-${x}-${y}"]:visible`);

async function chooseGame(page, index) {
    const tab = findPart(page, "games").locator("button").nth(index);
    await tab.click();
    await tab.and(page.locator("[aria-pressed=true]")).waitFor();
}

/** Fails unless the whole board, the message and the main buttons are in the window, and nothing scrolls. */
async function assertFits(page, what) {
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    const { width, height } = page.viewportSize();
    for (const name of ["games", "aim", "counters", "board", "words", "undo", "hint", "new", "show-more"]) {
        const box = await findPart(page, name).boundingBox();
        assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height, `${what}: ${name}`);
    }
    for (const scroller of [page.locator("html"), findPart(page, "board")]) {
        const overflow = await scroller.evaluate((e) => Math.max(e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight));
        assert.equal(overflow, 0, `${what} scrolls`);
    }
}

test("every preset of every game fits 320 x 568, with a hint and at its end", async (t) => {
    const page = await openView(t, browser, site.address, SMALL_PHONE);
    assert.equal(await findPart(page, "games").locator("button").count(), GAMES.length);
    for (const [index, { name }] of GAMES.entries()) {
        await chooseGame(page, index);
        for (let preset = 0, count = 1; preset < count; preset++) {
            await findPart(page, "new").tap();
            count = await findPart(page, "presets").locator("button").count();
            await findPart(page, "presets").locator("button").nth(preset).tap();
            await page.locator("dialog[open]").waitFor({ state: "detached" });
            await assertFits(page, `preset ${preset} of ${name}`);
        }
        await findPart(page, "hint").tap();
        await waitForText(page, "notice", "Hint");
        await assertFits(page, `a hint in ${name}`);
    }
    const text = hardplay("generate samegame");
    const ended = await openBoard(t, SMALL_PHONE, text, JSON.parse(hardplay("solve - --nodes 20000 --json", text)).moves.join(" "));
    await waitForText(ended, "review", "solver");
    await assertFits(ended, "an ending");
});

test("no view is wider than a small phone", async (t) => {
    for (const hash of ["#proofs", "#faults"]) {
        const page = await openView(t, browser, site.address + hash, SMALL_PHONE);
        assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    }
});

/** Swipes a finger from the middle of an element. The browser may take that for a scroll. */
async function swipe(page, element, dx, dy) {
    const session = await page.context().newCDPSession(page);
    const { x, y } = await element.evaluate((from) => {
        const { left, top, width, height } = from.getBoundingClientRect();
        return { x: left + width / 2 - visualViewport.offsetLeft, y: top + height / 2 - visualViewport.offsetTop };
    });
    for (let step = 0; step <= 8; step++) {
        const touchPoints = [{ x: x + (dx * step) / 8, y: y + (dy * step) / 8 }];
        await session.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("a swipe over a board of SameGame scrolls, and is no move", async (t) => {
    const page = await openBoard(t, PHONE, hardplay("generate samegame --size 10x80 --colours 1"));
    const board = findPart(page, "board");
    const before = await board.evaluate(({ scrollTop }) => scrollTop);
    await swipe(page, board, 0, 120);
    await page.waitForFunction((top) => document.querySelector(".board.scrolls").scrollTop < top - 50, before);

    const small = await openBoard(t, PHONE, "game: samegame\nboard:\n1122\n1122");
    await swipe(small, findCell(small, 0, 0), 0, -60);
    await findCell(small, 3, 0).tap();
    await waitForText(small, "counters", "Moves 1");
    assert.match(await findCell(small, 0, 0).getAttribute("aria-label"), /^(?!empty)/);
    await waitForText(small, "counters", "Tiles left 4");
});

test("a swipe joins cells on a board that is zoomed in, by its button or by a pinch", async (t) => {
    for (const board of ["game: dots\nboard:\nRGBG\nGBGB\nRRBG", "game: match3\nboard:\nCDCD\nBACC\nABDD\nBACC"]) {
        const page = await openBoard(t, PHONE, board);
        await findPart(page, "show-more").tap();
        for (let step = 0; step < 2; step++) await findPart(page, "larger").tap();
        await findPart(page, "show-more").tap();
        await page.locator(".board.scrolls").evaluate((scroller) => scroller.scrollTo(0, scroller.scrollHeight));
        await (await page.context().newCDPSession(page)).send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.2 });
        const from = findCell(page, 0, board.includes("dots") ? 0 : 1);
        await swipe(page, from, (await from.boundingBox()).width, 0);
        await waitForText(page, "counters", "Moves 1");
    }
});

test("with reduced motion a move is drawn at once, and otherwise over several frames", async (t) => {
    const countFrames = async (reducedMotion) => {
        const page = await openBoard(t, { reducedMotion }, "game: samegame\nboard:\n22\n11");
        await page.evaluate(() => {
            const request = window.requestAnimationFrame;
            window.frameCount = 0;
            window.requestAnimationFrame = (draw) => ++window.frameCount && request(draw);
        });
        await page.keyboard.type("  ");
        await waitForText(page, "review", "score");
        const isAnimated = await findPart(page, "headline").evaluate((headline) => getComputedStyle(headline).animationName !== "none");
        return [await page.evaluate(() => window.frameCount > 0), isAnimated];
    };
    assert.deepEqual([await countFrames("reduce"), await countFrames("no-preference")], [[false, false], [true, true]]);
});

async function assertAccessible(page, what) {
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run());
    assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`), [], what);
}

for (const [screen, options] of Object.entries({ "dark phone": SMALL_PHONE, "light desktop": { reducedMotion: "reduce" } })) {
    test(`axe finds no fault in any view on a ${screen}`, async (t) => {
        const page = await openBoard(t, options, "game: samegame\ngoal: clear\nboard:\n3311221", "0,0 0,0 0,0");
        await waitForText(page, "review", "solver");
        await assertAccessible(page, "an ending");
        for (const [index, { name }] of [...GAMES.entries()].slice(1)) {
            await chooseGame(page, index);
            await findPart(page, "hint").click();
            await waitForText(page, "notice", "Hint");
            await assertAccessible(page, name);
        }
        for (const button of ["rules", "new", "show-more", "share", "own"]) {
            if (options.isMobile && ["share", "own"].includes(button)) await findPart(page, "show-more").click();
            if (options.isMobile || button !== "show-more") await findPart(page, button).click();
            if (button !== "show-more") await page.locator("dialog[open]").waitFor();
            if (button === "own") await findPart(page, "brushes").waitFor();
            for (const summary of await page.locator("dialog[open] summary:visible").all()) await summary.click();
            await assertAccessible(page, button);
            await page.keyboard.press("Escape");
        }
        if (options.isMobile) await findPart(page, "show-more").click();
        await findPart(page, "own").click();
        await findPart(page, "text").fill("game: tetris\nqueue: *,*\nlines: 2\nboard:\n######....\n######....\n");
        await findPart(page, "show-odds").click();
        await page.locator("[data-part=solutions] li").first().waitFor();
        await assertAccessible(page, "odds");
        await findPart(page, "odds-dialog").getByRole("button", { name: "Close" }).click();
        await findPart(page, "clear").click();
        await findPart(page, "text").fill("game: hidato\nboard:\n1 .\n. 4\n");
        await findPart(page, "show-grade").click();
        await waitForText(page, "report", "add this clue");
        await assertAccessible(page, "a grade");
        for (const dialog of ["grade-dialog", "own-dialog"]) await findPart(page, dialog).getByRole("button", { name: "Close" }).click();
        for (const view of ["faults", "proofs"]) {
            await findPart(page, `${view}-tab`).click();
            await page.waitForSelector(`[data-part=${view}-view] [data-part=built]:visible:not([inert]) .stage:visible`);
            await assertAccessible(page, view);
        }
        await findPart(page, "try").click();
        await assertAccessible(page, "playing a proof's board");
    });
}

test("a Hidato is graded, and printed with nothing else on its sheets", async (t) => {
    const puzzle = hardplay("generate hidato --shape ring --difficulty hard");
    const page = await openBoard(t, {}, puzzle);
    await findPart(page, "grade").click();
    await waitForText(page, "report", `It is hard, with a grade of ${JSON.parse(hardplay("rate - --json", puzzle)).grade.toFixed(2)}`);
    const countPages = async () => (await page.pdf({ preferCSSPageSize: true })).toString("latin1").match(/\/Type \/Page\b/g).length;
    await findPart(page, "paper").selectOption("letter");
    await page.waitForSelector(".to-print.letter img", { state: "attached" });
    assert.equal(await countPages(), 1);
    await findPart(page, "with-answer").check();
    await page.waitForSelector(".to-print img + img", { state: "attached" });
    assert.equal(await countPages(), 2);
    await page.keyboard.press("Escape");
    await page.waitForSelector(".to-print", { state: "detached" });
    await chooseGame(page, 0);
    assert.equal(await findPart(page, "grade").count(), 0);
});

test("the browser finds nothing against installing the page", async (t) => {
    const page = await openView(t, browser, site.address);
    const session = await page.context().newCDPSession(page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    // The browser of a test is always a private one.
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    for (const { src, sizes } of JSON.parse(data).icons) {
        const png = await (await page.request.get(site.address + src)).body();
        assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
    }
});

test("a browser that stores nothing still plays, says so, and keeps each game while the tab is open", async (t) => {
    const page = await openView(t, browser, site.address);
    await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => { throw new Error("denied"); } }));
    await page.goto("about:blank");
    await page.goto(linkTo(site, "game: samegame\nboard:\n112233", "0,0"));
    await waitForText(page, "notice", "will not store");
    for (const index of [1, 0]) await chooseGame(page, index);
    await waitForText(page, "counters", "Tiles left 4");
});

test("the files that Share offers are those of the game", async (t) => {
    const page = await openBoard(t, {}, "game: samegame\nboard:\n1122", "0,0 0,0");
    await findPart(page, "share").click();
    const files = [];
    for (const name of ["board-file", "moves-file"]) {
        const [download] = await Promise.all([page.waitForEvent("download"), findPart(page, name).click()]);
        files.push(await download.path());
    }
    assert.equal(JSON.parse(hardplay(`verify ${files.join(" ")} --json`)).score, 1000);
    await waitForText(await openView(t, browser, await findPart(page, "link").inputValue()), "headline", "You won!");
});

test("the module unpacks SameGame's weights exactly", async () => {
    const module = await WebAssembly.compile(readFileSync(findBuiltFile("hardplay.wasm")));
    const imports = {};
    for (const { module: from, name } of WebAssembly.Module.imports(module)) (imports[from] ??= {})[name] = () => 0;
    const { exports } = await WebAssembly.instantiate(module, imports);
    exports._initialize();
    for (const purpose of ["few_colours", "many_colours", "clearing"]) {
        const weights = readFileSync(new URL(`../../src/games/samegame/net/${purpose}.bin`, import.meta.url));
        assert.notEqual(Buffer.from(exports.memory.buffer).indexOf(weights), -1);
    }
});
