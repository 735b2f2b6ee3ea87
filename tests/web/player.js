// A player who uses the page through WebDriver, with a real mouse, finger and keyboard, in one of three browsers.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Builder, Key } from "selenium-webdriver";
import { Pointer } from "selenium-webdriver/lib/input.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findProgram, linkTo, readLink, serve } from "./browser.js";

const PATIENCE_MILLISECONDS = 30000;

/** For each browser, the command that starts its driver on a port, and what to ask that driver for. */
const BROWSERS = {
    chromium: (port) => [["chromedriver", `--port=${port}`], {
        browserName: "chrome",
        "goog:chromeOptions": {
            binary: findProgram(process.env.CHROMIUM ?? "chromium"),
            args: [
                "--headless", "--disable-gpu", "--disable-background-networking", "--disable-component-update",
                "--disable-dev-shm-usage", ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
            ],
        },
    }],
    firefox: (port) => [[process.env.GECKODRIVER ?? "geckodriver", `--port=${port}`], {
        browserName: "firefox",
        "moz:firefoxOptions": { binary: findProgram(process.env.FIREFOX ?? "firefox-esr"), args: ["-headless"] },
    }],
    // WebKitGTK has no mode without a window.
    webkit: (port) => [["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`], { browserName: "MiniBrowser" }],
};

/** Returns the first result of `look` that is not false. If none comes, the error has the latest that was seen. */
async function waitFor(look, isWanted = Boolean) {
    const deadline = Date.now() + PATIENCE_MILLISECONDS;
    for (;; await sleep(25)) {
        const seen = await look();
        if (isWanted(seen)) return seen;
        assert.ok(Date.now() < deadline, `waited in vain, and last saw ${JSON.stringify(seen)}`);
    }
}

/** The page may replace an element just after it was found. It must then be looked for again. */
function ignoreStale(error) {
    if (!/stale/i.test(`${error.name} ${error.message}`)) throw error;
    return null;
}

/** Starts the browser, and returns its driver and a function that ends it. */
export async function startBrowser(name) {
    const port = await findFreePort("127.0.0.1");
    const [[program, ...words], capabilities] = BROWSERS[name](port);
    const server = spawn(findProgram(program), words, { stdio: "ignore", detached: true });
    const end = () => server.exitCode === null && process.kill(-server.pid);
    process.on("exit", end);
    await waitFor(() => fetch(`http://127.0.0.1:${port}/status`).then(({ ok }) => ok, () => false));
    const driver = await new Builder().usingServer(`http://127.0.0.1:${port}`).withCapabilities(capabilities).build();
    await driver.manage().window().setRect({ width: 1100, height: 900 });
    await driver.manage().setTimeouts({ pageLoad: PATIENCE_MILLISECONDS });
    const stop = async () => {
        await driver.quit();
        process.off("exit", end);
        if (end()) await once(server, "exit");
    };
    return { driver, stop };
}

/** This runs in the page. It returns the elements in sight that match, within the last open dialog. */
function findInPage(selector, words) {
    return [...([...document.querySelectorAll("dialog[open]")].at(-1) ?? document).querySelectorAll(selector)]
        .find((element) => element.getClientRects().length > 0 && !element.disabled && element.textContent.startsWith(words));
}

export class Player {
    constructor(driver, site) {
        this.driver = driver;
        this.site = site;
    }

    /** Each player gets a server on a port of its own, and so starts with nothing stored or cached. */
    static async arrive(test, driver) {
        const player = new Player(driver, await serve());
        test.after(() => driver.get("about:blank").finally(player.site.stop));
        return player;
    }

    async visit(address = this.site.address) {
        await this.driver.get(address);
        await this.find("[role=grid]");
    }

    /** Opens the puzzle by a link, and waits until it is shown. */
    async open(puzzle, moves = "") {
        const name = `board ${Math.random()}`;
        await this.visit(linkTo(this.site, `name: ${name}\n${puzzle}`, moves));
        await this.sees("title", name);
    }

    /** WebKitGTK's driver may return while the old page is still there. */
    async reload() {
        await this.driver.executeScript(() => (window.isBeforeReload = true));
        await this.driver.navigate().refresh();
        await waitFor(() => this.driver.executeScript(() => !window.isBeforeReload).catch(() => false));
        await this.find("[role=grid]");
    }

    // ---- Looking

    find(selector, words = "") {
        return waitFor(async () => await this.driver.executeScript(findInPage, selector, words).catch(ignoreStale) ?? `no ${selector} ${words}`,
            (found) => typeof found !== "string");
    }

    part(name) {
        return this.find(`[data-part="${name}"]`);
    }

    cell([x, y]) {
        return this.find(`[role=gridcell][id$="-${x}-${y}"]`);
    }

    /** Waits until a property of an element has these words, or matches this pattern. Returns its value. */
    async #reads(find, property, wanted) {
        const read = async () => this.driver.executeScript(`return arguments[0].${property}`, await find()).catch(ignoreStale);
        return waitFor(read, (text) => text !== null && (wanted instanceof RegExp ? wanted.test(text) : String(text).includes(wanted)));
    }

    sees(name, wanted, property = "textContent") {
        return this.#reads(() => this.part(name), property, wanted);
    }

    seesField(key, wanted, property = "value") {
        return this.#reads(() => this.find(`[name="${key}"]`), property, wanted);
    }

    /** Waits until a screen reader would say this of the cell. */
    hears(cell, wanted) {
        return this.#reads(() => this.cell(cell), "ariaLabel", wanted);
    }

    /** Returns what a screen reader would say of each cell. */
    readCells() {
        return this.driver.executeScript(() => [...document.querySelectorAll("[data-part=board] [role=gridcell]")].map((cell) => cell.ariaLabel));
    }

    /** Waits until the address holds a puzzle and moves that pass the check, and returns them. */
    addressHolds(check = () => true) {
        return waitFor(async () => readLink(await this.driver.getCurrentUrl()), (shared) => shared && check(shared));
    }

    waitUntil(script) {
        return waitFor(() => this.driver.executeScript(script));
    }

    // ---- Acting

    async press(name) {
        await (await this.part(name)).click();
    }

    /** A driver does not scroll to a button that lies under the foot of a dialog, as a person would. */
    async pressButton(words) {
        const button = await this.find("button", words);
        await this.driver.executeScript("arguments[0].scrollIntoView({ block: 'nearest' })", button);
        await button.click();
    }

    async chooseGame(title) {
        await this.pressButton(title);
        await this.find("[aria-pressed=true]", title);
    }

    /** Puts a mouse or a finger down on the first element, moves it over the others, and lifts it. */
    async stroke(type, ...elements) {
        const pointer = new Pointer(type, type);
        const [first, ...rest] = elements.map((origin) => pointer.move({ origin, duration: 0 }));
        await this.driver.actions({ async: true }).insert(pointer, first, pointer.press(), ...rest, pointer.release()).perform();
    }

    async drag(cells, type = "mouse") {
        await this.stroke(type, ...await Promise.all(cells.map((cell) => this.cell(cell))));
    }

    click(cell, type = "mouse") {
        return this.drag([cell], type);
    }

    type(...keys) {
        return this.driver.actions().sendKeys(...keys).perform();
    }

    /** Takes the cursor to the cell with the arrow keys. */
    async walkTo([x, y]) {
        await this.type(Key.ARROW_LEFT);
        const [, fromX, fromY] = (await this.sees("board", /-/, "getAttribute('aria-activedescendant')")).match(/(\d+)-(\d+)$/);
        const repeat = (distance, up, down) => Array(Math.abs(distance)).fill(distance > 0 ? up : down);
        const keys = [...repeat(x - fromX, Key.ARROW_RIGHT, Key.ARROW_LEFT), ...repeat(y - fromY, Key.ARROW_UP, Key.ARROW_DOWN)];
        if (keys.length > 0) await this.type(...keys);
    }

    /** Replaces what a field holds, by typing. */
    async fill(field, text) {
        await field.click();
        await this.driver.executeScript("arguments[0].select()", field);
        await this.type(text || Key.BACK_SPACE);
    }

    /** Puts the text into the box for a board, as a paste does. */
    async paste(text) {
        if (!await this.driver.executeScript(findInPage, "[data-part=text]", "")) await this.press("own");
        await this.driver.executeScript((box, pasted) => {
            box.focus();
            box.select();
            box.dispatchEvent(new InputEvent("beforeinput", { inputType: "insertFromPaste" }));
            box.setRangeText(pasted);
            box.dispatchEvent(new InputEvent("input", { inputType: "insertFromPaste" }));
        }, await this.part("text"), text);
    }
}
