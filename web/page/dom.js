// Small helpers for the page's elements. Text only ever goes in as text.
import { Cancelled } from "./worker_client.js";

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} name its data-part
 * @param {new () => T} type
 * @returns {T}
 */
export function part(root, name, type) {
    const found = root.querySelector(`[data-part="${name}"]`);
    if (!(found instanceof type)) throw new Error(`the page has no ${name}`);
    return found;
}

/** @param {string} label @param {() => void} onClick */
export function makeButton(label, onClick) {
    const button = document.createElement("button");
    button.textContent = label;
    button.addEventListener("click", onClick);
    return button;
}

/** @param {Iterable<Element>} buttons @param {Element | null} chosen */
export function pressOnly(buttons, chosen) {
    for (const button of buttons) button.setAttribute("aria-pressed", String(button === chosen));
}

/** @param {string} text */
export function sentence(text) {
    return text && text[0].toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? "" : ".");
}

/**
 * Does the work, and shows its error, if it has one.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} work
 */
export async function attempt(place, work) {
    place.textContent = "";
    try {
        await work();
    } catch (error) {
        if (!(error instanceof Cancelled)) {
            place.textContent = sentence(error instanceof Error ? error.message : String(error));
        }
    }
}
