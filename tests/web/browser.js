// Starts headless Chromium, and a server on loopback for the built page. $CHROMIUM names another browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { deflateSync, inflateSync } from "node:zlib";
import { chromium } from "playwright-core";

const TYPES = {
    ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".png": "image/png",
    ".json": "application/json",
};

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

/** Returns the full path of a program. */
export function findProgram(name) {
    return execFileSync("sh", ["-c", "command -v \"$0\" || { echo \"$0 is not installed\" >&2; exit 1; }", name], { encoding: "utf8" }).trim();
}

export function launch() {
    return chromium.launch({ executablePath: findProgram(process.env.CHROMIUM ?? "chromium") });
}

/**
 * Serves a site as a plain host does, and lets browsers keep each file for an hour. A test may change `folder` to
 * publish another build, or set `fault` to a status or to "hang".
 */
export async function serve() {
    const site = { folder: process.env.SITE, fault: null };
    const server = createServer(async (request, response) => {
        const { fault } = site;
        if (fault === "hang") return;
        const name = new URL(request.url, site.address).pathname.replace(/\/$/, "/index.html");
        const body = fault ? null : await readFile(join(site.folder, name)).catch(() => null);
        const type = TYPES[extname(name)] ?? "application/octet-stream";
        response.writeHead(fault ?? (body ? 200 : 404), body ? { "content-type": type, "cache-control": "max-age=3600" } : {});
        response.end(body);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    site.address = `http://127.0.0.1:${server.address().port}/`;
    site.stop = () => server.close().closeAllConnections();
    return site;
}

/** Returns the path of one of the page's files, in the folder of the site's build. */
export function findBuiltFile(name, site = process.env.SITE) {
    return join(site, JSON.parse(readFileSync(join(site, "build.json"), "utf8")).folder, name);
}

/** Returns the address of a link to this puzzle, in version 1 of the links. */
export function linkTo(site, text, moves = "") {
    return `${site.address}#board=${deflateSync(JSON.stringify({ text, moves })).toString("base64url")}`;
}

/** Returns the puzzle and the moves that a link holds, or null if the address is no such link. */
export function readLink(address) {
    const [, code] = address.split("#board=");
    return code ? JSON.parse(inflateSync(Buffer.from(code, "base64url"))) : null;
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
