// Small helpers for the page's elements. No text is ever put into the page as HTML.
import { Cancelled } from "./worker_client.js";

/**
 * Returns the first element under `root` whose attribute data-part is `name`. It must be of this type.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} name
 * @param {new () => T} type
 * @returns {T}
 */
export function findPart(root, name, type) {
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

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function makeElement(tag, className, ...children) {
    const element = document.createElement(tag);
    element.className = className;
    element.append(...children);
    return element;
}

/** Returns a copy of what the template of this name holds. @param {string} name */
export function copyTemplate(name) {
    return findPart(document, name, HTMLTemplateElement).content.cloneNode(true);
}

/** Returns a count with its noun, such as "1 move" or "2 moves". @param {number} count @param {string} noun */
export function counted(count, noun) {
    return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/**
 * Shows the chosen button as pressed, and the others as not pressed.
 * @param {Iterable<Element>} buttons
 * @param {Element | null} chosen
 */
export function pressOnly(buttons, chosen) {
    for (const button of buttons) button.setAttribute("aria-pressed", String(button === chosen));
}

/** Shows the SVG in an image element, where it can run no script. @param {HTMLImageElement} image @param {string} svg */
export function showSvg(image, svg) {
    URL.revokeObjectURL(image.src);
    image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}

/** Makes the link one that saves this text as a file. @param {HTMLAnchorElement} link @param {string} text */
export function offerFile(link, text) {
    URL.revokeObjectURL(link.href);
    link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
}

/** Opens the SVG in a dialog, from which it can be saved. @param {string} svg @param {string} description */
export function openPicture(svg, description) {
    const image = findPart(document, "picture-image", HTMLImageElement);
    showSvg(image, svg);
    image.alt = description;
    findPart(document, "picture-file", HTMLAnchorElement).href = image.src;
    findPart(document, "picture-dialog", HTMLDialogElement).showModal();
}

/** Gives a message of the library a capital and a full stop. @param {string} text */
export function asSentence(text) {
    return text && text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");
}

/**
 * Empties `place` and does the work. If the work fails, the error is shown there. Cancelling is no failure.
 * @param {HTMLElement} place
 * @param {() => Promise<unknown>} work
 */
export async function showErrorOf(place, work) {
    place.textContent = "";
    try {
        await work();
    } catch (error) {
        if (!(error instanceof Cancelled)) {
            place.textContent = asSentence(error instanceof Error ? error.message : String(error));
        }
    }
}
