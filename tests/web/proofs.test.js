// Tests the Proofs and Faults views of the web page.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { findPart, hardplay, launch, linkTo, openView, PHONE, serve, waitForText } from "./browser.js";

const browser = await launch();
const site = await serve();
after(() => browser.close().then(site.stop));

const STILL = { reducedMotion: "reduce" };
const built = (page) => page.waitForSelector("[data-part=built]:visible:not([inert])");
const buttonsOf = (page, name) => findPart(page, name).locator("button:visible");
const valuesOf = (page, name) => findPart(page, name).locator("option").evaluateAll((all) => all.map(({ value }) => value));

async function start(t, hash, options = STILL) {
    const page = await openView(t, browser, site.address + hash, options);
    await built(page);
    return page;
}

/** Does the work, and waits until the address holds something else. */
async function changeAddress(page, work) {
    const before = page.url();
    await work();
    await page.waitForURL((url) => url.href !== before);
}

async function type(page, formula) {
    await page.waitForURL(/#proof=/);
    await changeAddress(page, () => findPart(page, "source").fill(formula));
}

async function goToEnd(page) {
    await findPart(page, "slider").fill(await findPart(page, "slider").getAttribute("max"));
}

async function playHint(page, moves) {
    await findPart(page, "hint").click();
    await waitForText(page, "notice", "Hint");
    await changeAddress(page, () => findPart(page, "redo").click());
    await waitForText(page, "counters", `Moves ${moves}`);
}

test("the guide goes from the question to a win, and then hands the board over", async (t) => {
    const page = await start(t, "#proofs");
    const headings = [];
    for (; await findPart(page, "next").isEnabled(); await findPart(page, "next").click()) {
        headings.push(await findPart(page, "step-heading").textContent());
    }
    assert.match(headings.join(), /^The question,The TwoDots board,.*Gadget: rain,.*Move 1 of 9,.*Move 9 of 9$/);
    await waitForText(page, "sentence", /The board is won.*rain = /);
    await waitForText(page, "authors", "Neeldhara Misra");

    await findPart(page, "try").click();
    await waitForText(page, "counters", "Moves 0");
    await buttonsOf(page, "gadgets").getByText("clause 2").click();
    await waitForText(page, "role", "This tests (not rain or wind).");
    await findPart(page, "close-up").click();
    assert.match(await findPart(page, "picture-image").getAttribute("src"), /^blob:/);
    await page.keyboard.press("Escape");
    await playHint(page, 1);
    await waitForText(page, "meaning", "two dots of");
    await findPart(page, "resume").click();
    await waitForText(page, "counters", "Moves 9");
    await findPart(page, "try").click();
    await waitForText(page, "counters", "Moves 1");
    await findPart(page, "solve").click();
    await findPart(page, "action").click();
    await waitForText(page, "witness", /Read back from your win, and checked: rain = /);
});

test("a wrong answer is played until it sticks", async (t) => {
    const page = await start(t, "#proofs");
    await findPart(page, "answer").fill("rain, not wind");
    await findPart(page, "answer").press("Enter");
    await waitForText(page, "step-heading", "Move 1 of");
    await goToEnd(page);
    await waitForText(page, "sentence", /stuck.*not rain or wind/);
    await findPart(page, "answer").fill("snow = true");
    await findPart(page, "answer").press("Enter");
    await waitForText(page, "answer-error", "snow");
});

test("each problem's sample answer can be typed as it is shown", async (t) => {
    const page = await start(t, "#proofs");
    for (const problem of await valuesOf(page, "problem")) {
        await findPart(page, "problem").selectOption(problem);
        await built(page);
        await findPart(page, "answer").fill(await findPart(page, "answer").getAttribute("placeholder"));
        await findPart(page, "answer").press("Enter");
        await waitForText(page, "step-heading", /^Moves? 1 /);
        await goToEnd(page);
        await waitForText(page, "sentence", /^The board is won/);
    }
});

test("every choice of the menus builds a board, which the guide wins", async (t) => {
    const page = await start(t, "#proofs");
    // Unless $ALL_CHAINS is set, a board is built only if it has a problem or a variant that is new.
    const seen = new Set();
    let count = 0;
    for (const problem of await valuesOf(page, "problem")) {
        await findPart(page, "problem").selectOption(problem);
        for (const button of await buttonsOf(page, "games").all()) {
            await button.click();
            const game = await button.textContent();
            for (const variant of await valuesOf(page, "variant")) {
                count++;
                if (!process.env.ALL_CHAINS && seen.has(problem) && seen.has(`${game} ${variant}`)) continue;
                seen.add(problem).add(`${game} ${variant}`);
                await findPart(page, "variant").selectOption(variant);
                await built(page);
                await goToEnd(page);
                const sentence = await findPart(page, "sentence").textContent();
                const choice = `${problem} ${game} ${variant}`;
                // A variant that is known to be flawed may lose the board of a yes-instance.
                if (!sentence.includes("The board is won")) assert.ok(await findPart(page, "flaw").isVisible(), choice);
                else await page.waitForSelector("[data-part=proofs-view] [data-phase=won]", { state: "attached" });
            }
        }
    }
    assert.ok(count >= 55);
});

test("one formula of the user's own is a board of each game", async (t) => {
    const page = await start(t, "#proofs");
    await type(page, "tea or not \"hot <b>milk</b>\"");
    assert.equal(await buttonsOf(page, "games").count(), 5);
    for (const button of await buttonsOf(page, "games").all()) {
        await button.click();
        await built(page);
        await goToEnd(page);
        await waitForText(page, "sentence", /The board is won.*tea = .*<b>milk/);
    }
});

test("a board that is too large for a quick search still has a hint", async (t) => {
    const page = await start(t, "#proofs");
    await changeAddress(page, () => buttonsOf(page, "games").getByText("Tetris").click());
    await findPart(page, "try").click();
    await findPart(page, "hint").click();
    await waitForText(page, "notice", "The J opens bucket");
});

test("a refusal says what would fit, and leaves no board", async (t) => {
    const page = await start(t, "#proofs");
    await type(page, "(a or b or c) and (not a or d or e) and (b or not d or f) and (c or e or g) and (a or f or g)");
    await buttonsOf(page, "games").getByText("Match-three").click();
    await waitForText(page, "error", "would fit");
    assert.equal(await findPart(page, "stage").count() + await findPart(page, "next").count(), 0);
    await findPart(page, "example").click();
    await waitForText(page, "step-heading", "The question");
});

test("Reload, Back and a link keep the formula, the choices and the moves", async (t) => {
    const page = await start(t, "#proofs");
    await type(page, "(tea or milk) and not tea");
    await changeAddress(page, () => findPart(page, "variant").selectOption("unlimited"));
    await changeAddress(page, () => findPart(page, "try").click());
    await playHint(page, 1);
    const assertKept = async (each) => {
        await waitForText(each, "counters", /Moves 1 /);
        assert.equal(await findPart(each, "source").inputValue(), "(tea or milk) and not tea");
        assert.equal(await findPart(each, "variant").inputValue(), "unlimited");
    };
    await page.reload();
    await assertKept(page);
    await assertKept(await start(t, new URL(page.url()).hash));
    await built(page);
    await changeAddress(page, () => buttonsOf(page, "games").getByText("Tetris").click());
    await page.goBack();
    await assertKept(page);
});

test("a proof's link leaves the game in progress alone", async (t) => {
    const link = await start(t, "#proofs").then((other) => other.waitForURL(/#proof=/).then(() => other.url()));
    const page = await openView(t, browser, site.address, STILL);
    await findPart(page, "hint").click();
    await findPart(page, "redo").and(page.locator(":enabled")).click();
    await waitForText(page, "counters", "Moves 1");
    await page.goto(link);
    await waitForText(page, "step-heading", "The question");
    await findPart(page, "play-tab").click();
    await waitForText(page, "counters", /Tiles left.*Moves 1/);
    await page.goto(link.slice(0, -9));
    await waitForText(page, "page-error", "This link is damaged");
});

for (const hash of ["#play", "#proofs"]) {
    test(`a move in ${hash} does not take back a change of view that is still loading`, async (t) => {
        const page = await openView(t, browser, site.address + hash, { ...STILL, serviceWorkers: "block" });
        if (hash === "#proofs") await findPart(page, "try").click();
        const request = new Promise((resolve) => page.route("**/faults_view.js", resolve));
        await findPart(page, "faults-tab").click();
        await findPart(page, "hint").click();
        await findPart(page, "redo").and(page.locator(":enabled")).click();
        await waitForText(page, "counters", "Moves 1");
        await (await request).continue();
        await findPart(page, "cases").waitFor();
    });
}

test("a move does not overwrite a link that is still being read", async (t) => {
    const page = await openView(t, browser, site.address, STILL);
    await findPart(page, "hint").click();
    await findPart(page, "redo").and(page.locator(":enabled")).waitFor();
    // The next link is unpacked only when the test allows it.
    await page.evaluate(() => {
        const { read } = ReadableStreamDefaultReader.prototype;
        const allowed = new Promise((resolve) => (window.allowReading = resolve));
        ReadableStreamDefaultReader.prototype.read = function () {
            return allowed.then(() => read.call(this));
        };
    });
    await page.goto(linkTo(site, "name: the link\ngame: hidato\nboard:\n1 . 3"));
    await findPart(page, "redo").click();
    await waitForText(page, "counters", "Moves 1");
    assert.equal(await page.evaluate(() => history.state), null);
    await page.evaluate(() => window.allowReading());
    await waitForText(page, "title", "the link");
});

test("the claims are those of the command, and lead to their boards", async (t) => {
    const page = await start(t, "#proofs");
    const standings = hardplay("papers --json").trim().split("\n").map((row) => JSON.parse(row).standing);
    assert.deepEqual(await findPart(page, "claims").locator(".standing").allTextContents(), standings);
    await page.click("summary:has-text('TwoDots is NP-Complete')");
    await page.getByRole("link", { name: "Exact Cover to TwoDots" }).first().click();
    await waitForText(page, "stages", "Exact Cover");
});

test("each fault is played on both boards, which end differently", async (t) => {
    const page = await start(t, "#faults");
    const cases = await buttonsOf(page, "cases").all();
    assert.equal(cases.length, 6);
    for (const button of cases) {
        await button.click();
        await button.and(page.locator("[aria-pressed=true]")).waitFor();
        await built(page);
        const isYes = (await findPart(page, "question").textContent()).includes("The answer is yes");
        await goToEnd(page);
        const [flawed, sound] = await findPart(page, "sentence").allTextContents();
        assert.match(isYes ? sound : flawed, /moves win/);
        assert.match(isYes ? flawed : sound, /no other line wins/);
        for (const status of await page.locator(".compared [data-part=counters]").all()) {
            await status.filter({ hasText: /Moves [1-9]/ }).waitFor({ state: "attached" });
        }
    }
    await waitForText(page, "account", "This is no fault of the paper.");
});

test("choosing another fault ends the replay, and starts no search", async (t) => {
    const page = await start(t, "#fault=2");
    await findPart(page, "auto").click();
    await waitForText(page, "count", "3 of");
    await buttonsOf(page, "cases").first().click();
    await waitForText(page, "account", "one column too far");
    await waitForText(page, "count", "1 of");
    assert.equal(await findPart(page, "auto").textContent(), "Autoplay");
    assert.equal(await findPart(page, "search").count(), 0);
    assert.match(await findPart(page, "sentence").first().textContent(), /lacks the ringed tile\./);
});

test("on a phone the boards and the current sentence share one screen", async (t) => {
    for (const hash of ["#proofs", "#fault=1", "#fault=2", "#fault=3", "#fault=4", "#fault=5", "#fault=6"]) {
        const page = await start(t, hash, { ...PHONE, ...STILL });
        for (let step = 0; step < 2; step++) await findPart(page, "next").tap();
        for (const part of await findPart(page, "sentence").or(findPart(page, "stage")).or(findPart(page, "next")).all()) {
            const { x, y, width, height } = await part.boundingBox();
            assert.ok(x >= 0 && y >= -1 && x + width <= 360 && y + height <= 741, `${hash}: ${y} + ${height}`);
        }
    }
});
