// Writes the gadgets' labels in a margin of the board, each with a line to its gadget. A label that finds
// no free place is left out, and the highlighted gadget and then the smallest ones come first.

/** The room that labels take, in CSS pixels, to the right of the board and above it. */
export const LABEL_MARGINS = { right: 170, top: 50 };
const LINE_HEIGHT = 16, GAP = 8, MAX_LABELS = 60;

/** @typedef {{width: number, height: number, right: number, top: number}} Area A canvas and its margins. */
/** @typedef {{x: number, y: number, width: number}} Place The middle of a label's left end, and its width. */

/** Returns the point of a gadget at which its line ends. @param {GadgetBox} box @param {Area} area */
function targetOf(box, area) {
    const right = Math.min(box.right, area.width - area.right);
    const top = Math.max(box.top, area.top);
    return !box.isLabelledAbove
        ? { x: right, y: (top + Math.min(box.bottom, area.height)) / 2 }
        : { x: (Math.max(box.left, 0) + right) / 2, y: top };
}

/**
 * Returns the places that a label may take, with the best first.
 * @param {GadgetBox} box
 * @param {number} width
 * @param {Area} area
 * @returns {Place[]}
 */
function placesFor(box, width, area) {
    const target = targetOf(box, area);
    if (!box.isLabelledAbove) {
        return [0, 1, -1, 2, -2, 3, -3, 4, -4]
            .map((lines) => ({ x: area.width - area.right + GAP, y: target.y + lines * LINE_HEIGHT, width }))
            .filter(({ y }) => y >= LINE_HEIGHT / 2 && y <= area.height - LINE_HEIGHT / 2);
    }
    const x = Math.max(2, Math.min(target.x - width / 2, area.width - width - 2));
    return [2.5, 1.5, 0.5].map((lines) => ({ x, y: lines * LINE_HEIGHT + 1, width }));
}

/** @param {Place} a @param {Place} b */
function overlap(a, b) {
    return Math.abs(a.y - b.y) < LINE_HEIGHT && a.x < b.x + b.width + GAP && b.x < a.x + a.width + GAP;
}

/** @param {GadgetBox} box */
function rankOf({ left, right, top, bottom, isHighlighted }) {
    return isHighlighted ? 0 : (right - left) * (bottom - top);
}

/**
 * @param {import("./cell_painter.js").CellPainter} painter
 * @param {GadgetBox[]} boxes
 * @param {Area} area
 */
export function drawLabels({ context, theme }, boxes, area) {
    context.save();
    context.fillStyle = theme.board;
    context.fillRect(0, 0, area.width, area.top);
    context.fillRect(area.width - area.right, 0, area.right, area.height);
    context.font = "12px system-ui, sans-serif";
    context.textAlign = "left";
    context.lineWidth = 1;
    /** @type {(Place & GadgetBox)[]} */
    const placed = [];
    for (const box of [...boxes].sort((a, b) => rankOf(a) - rankOf(b)).slice(0, MAX_LABELS)) {
        const target = targetOf(box, area);
        const widest = box.isLabelledAbove ? area.width : area.right - GAP - 2;
        const width = Math.min(context.measureText(box.label).width, widest);
        const place = placesFor(box, width, area).find((each) => !placed.some((other) => overlap(each, other)));
        if (!place) continue;
        placed.push({ ...place, ...box });
        context.strokeStyle = context.fillStyle = box.isHighlighted ? theme.accent : theme.ruled;
        context.beginPath();
        context.moveTo(box.isLabelledAbove ? target.x : place.x - 2, place.y);
        context.lineTo(target.x, target.y);
        context.stroke();
        context.fillRect(target.x - 2, target.y - 2, 4, 4);
    }
    for (const { x, y, width, label, isHighlighted } of placed) {
        context.fillStyle = theme.board;
        context.fillRect(x, y - LINE_HEIGHT / 2 + 1, width, LINE_HEIGHT - 2);
        context.fillStyle = isHighlighted ? theme.accent : theme.ink;
        context.fillText(label, x, y, width);
    }
    context.restore();
}
