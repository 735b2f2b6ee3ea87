// Gives each colour of an everyday board a shape of its own, so that nobody needs colour to tell them apart.

/**
 * Returns the corners of a star or a polygon round 0,0.
 * @param {number[]} radii The distances of the corners, which repeat.
 * @param {number} count
 * @param {number} turn How far the first corner lies clockwise from the top, as a share of one step.
 */
function corners(radii, count, turn = 0, down = 0) {
    return Array.from({ length: count }, (_, i) => {
        const angle = ((i + turn) * 2 * Math.PI) / count;
        return { x: Math.sin(angle) * radii[i % radii.length], y: down - Math.cos(angle) * radii[i % radii.length] };
    });
}

/** These outlines fit a square from -1 to 1: a square, a diamond, a star, a triangle, a circle and three more. */
const EMBLEMS = [
    corners([1.16], 4, 0.5),
    corners([1.04], 4),
    corners([1.08, 0.58], 10, 0, 0.08),
    corners([1.16], 3, 0, 0.26),
    corners([0.92], 32),
    corners([1], 6, 0.5),
    corners([1.16], 3, 0.5, -0.26),
    corners([1.3, 0.55], 8, 1),
];

/**
 * Returns true if the tiles are better drawn with emblems than with labels. That is so if their names are mere
 * digits or say no more than their colours do.
 * @param {TileStyle[]} styles
 */
export function suitsEmblems(styles) {
    return styles.length - 1 <= EMBLEMS.length &&
        styles.slice(1).every(({ name, label, colourName }) => !label || name === colourName || /^\d$/.test(name));
}

/**
 * Returns the number of each symbol's emblem. They go by name, so that a colour keeps its emblem from board to board.
 * @param {TileStyle[]} styles
 */
export function numberEmblems(styles) {
    return styles.map(({ name }) => styles.slice(1).filter((other) => other.label && other.name < name).length);
}

/**
 * Makes the emblem of this number the current path.
 * @param {CanvasRenderingContext2D} context
 * @param {number} emblem
 * @param {Cell} centre
 * @param {number} radius
 */
export function traceEmblem(context, emblem, centre, radius) {
    context.beginPath();
    for (const { x, y } of EMBLEMS[emblem]) context.lineTo(centre.x + x * radius, centre.y + y * radius);
    context.closePath();
}
