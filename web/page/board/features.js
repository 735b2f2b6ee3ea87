// Paints the features of a level's cells, from the drawings that the library gives, and names them.
import { FeatureStyles, STROKE_UNITS } from "../constants.js";

/** The share of its cell that a tile takes if a cover must show round it. */
export const COVERED_SCALE = 0.84;
const DARK = "#1f2328", WHITE = "#fff";

/** @typedef {import("./cell_painter.js").CellPainter} CellPainter */

/** @param {number} feature @param {number} count */
function writeFeature(feature, count) {
    const { name } = FeatureStyles[feature];
    return feature === 0 ? "" : `${/^\w/.test(name) ? "+" : ""}${name}${count > 1 ? count : ""}`;
}

/** Returns a cell as a puzzle file writes it. @param {string} colour @param {Features} features */
export function writeCell(colour, { piece = 0, hits = 0, cover = 0, layers = 0 }) {
    return `${FeatureStyles[piece].hasColour ? colour : ""}${writeFeature(piece, hits)}${writeFeature(cover, layers)}`;
}

/** Returns a word for a feature. @param {number} feature */
export function nameFeature(feature) {
    const { name } = FeatureStyles[feature];
    return { "~": "hole", "?": "dealt afresh", row: "row gem", column: "column gem" }[name] ?? name;
}

/** Returns the words for a cell's features. @param {Features} features */
export function describeFeatures({ piece, hits = 0, cover, layers = 0 }) {
    return [
        piece ? `${nameFeature(piece)}${hits > 0 ? ` of ${hits} hit${hits > 1 ? "s" : ""}` : ""}` : "",
        cover ? `${layers} layer${layers > 1 ? "s" : ""} of ${nameFeature(cover)}` : "",
    ].filter(Boolean);
}

/** @param {CellPainter} painter @param {Cell} at @param {number} size @param {number} radius @param {FeatureStyle} style */
function fillBox({ context }, { x, y }, size, radius, { fill, outline }, isOutlined = true) {
    context.beginPath();
    context.roundRect(x - size / 2, y - size / 2, size, size, radius);
    context.fillStyle = fill ?? outline;
    context.fill();
    context.strokeStyle = outline;
    context.lineWidth = Math.max(1, size / 30);
    if (isOutlined) context.stroke();
}

/** Paints what lies under the tiles and never moves: a hole, or a cover. @param {CellPainter} painter @param {Cell} at @param {Features} features */
export function drawUnder(painter, at, { piece, cover }) {
    const { context, size } = painter;
    // A cover lets the board show through, so that it is not glaring in the dark theme.
    if (cover) fillBox(painter, at, size - 2, 3, { ...FeatureStyles[cover], fill: `${FeatureStyles[cover].fill}90` });
    if (!piece || FeatureStyles[piece].name !== "~") return;
    context.fillStyle = painter.theme.paper;
    context.fillRect(at.x - size / 2 - 0.5, at.y - size / 2 - 0.5, size + 1, size + 1);
}

/** Paints a piece, over its tile if it has one. @param {CellPainter} painter @param {Cell} at @param {Features} features @param {number} size */
export function drawPiece(painter, at, { piece = 0, hits = 0 }, size) {
    const style = FeatureStyles[piece];
    if (style.fill) fillBox(painter, at, size * 0.88, style.stays ? 3 : size, style, style.stays);
    if (hits > 0) painter.drawLabel(at, String(hits), WHITE, 700, size);
    if (style.name === "?") painter.drawLabel(at, "?", painter.theme.ink, 700, size);
    const place = (/** @type {number} */ x, /** @type {number} */ y) => (
        { x: at.x + (x * size * 0.9) / STROKE_UNITS, y: at.y + (y * size * 0.9) / STROKE_UNITS });
    // Each stroke lies on a wider dark one, so that it shows on any tile.
    for (const isCore of [false, true]) {
        for (const [x, y, toX, toY, colour] of style.strokes) {
            painter.drawLine([place(x, y), place(toX, toY)], isCore ? colour : DARK, size / 14 + (isCore ? 0 : 2));
        }
    }
}

/** Paints the number of a cover's layers on its corner, if it has several. @param {CellPainter} painter @param {Cell} at @param {Features} features */
export function drawLayers(painter, { x, y }, { cover = 0, layers = 0 }) {
    if (layers < 2) return;
    const size = painter.size * 0.34;
    const corner = { x: x + (painter.size - size) / 2 - 1, y: y - (painter.size - size) / 2 + 1 };
    fillBox(painter, corner, size, 3, { ...FeatureStyles[cover], fill: null });
    painter.drawLabel(corner, String(layers), WHITE, 700, size * 1.8);
}
