// Starts headless Chromium, and a server on loopback for the built page. $CHROMIUM names another browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { chromium } from "playwright-core";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Runs the command, and returns its output. An exit code other than 0 throws an error. */
export function hardplay(words, input = "") {
    const options = { input, encoding: "utf8", maxBuffer: 1 << 28, stdio: "pipe" };
    return execFileSync(process.env.HARDPLAY, words.split(" "), options);
}

/** Returns the command's verdict on the moves, as JSON text. */
export function verify(puzzle, moves) {
    const folder = mkdtempSync(join(tmpdir(), "hardplay-"));
    try {
        writeFileSync(join(folder, "board"), puzzle);
        return hardplay(`verify ${join(folder, "board")} - --json`, moves);
    } finally {
        rmSync(folder, { recursive: true });
    }
}

export function launch() {
    const find = ["-c", "command -v \"${CHROMIUM:-chromium}\""];
    return chromium.launch({ executablePath: execFileSync("sh", find, { encoding: "utf8" }).trim() });
}

export async function serve() {
    const server = createServer(async (request, response) => {
        const name = basename(request.url) || "index.html";
        const body = await readFile(join(process.env.SITE, name)).catch(() => null);
        response.writeHead(body ? 200 : 404, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" });
        response.end(body);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const stop = () => server.close().closeAllConnections();
    return { address: `http://127.0.0.1:${server.address().port}/`, stop };
}

/** Opens a page. Any error on its console, and any dialog, fails the test. */
export async function openPage(test, browser, address, options = {}) {
    const context = await browser.newContext({ viewport: { width: 1200, height: 900 }, ...options });
    const page = await context.newPage();
    const faults = [];
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("dialog", (dialog) => faults.push(dialog.message()) && dialog.dismiss());
    test.after(async () => {
        await context.close();
        assert.deepEqual(faults, []);
    });
    await page.goto(address);
    return page;
}

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true, colorScheme: "dark" };

export const findPart = (scope, name) => scope.locator(`[data-part="${name}"]:visible`);
export const waitForText = (scope, name, words) => findPart(scope, name).filter({ hasText: words }).waitFor();

/** Opens the site, and waits until it shows a board. */
export async function openView(test, browser, address, options) {
    const page = await openPage(test, browser, address, options);
    await findPart(page, "stage").first().waitFor();
    return page;
}
