// The answers that the bridge gives. A call that fails answers {error, line} instead. The comments in
// include/hardplay/session.h explain the fields of a state and of a puzzle.

interface TileStyle { name: string; label: string; colour: string; ink: string; colourName: string }
// The piece and the cover are indexes of FeatureStyles, and 0 stands for none.
interface Features { piece?: number; hits?: number; cover?: number; layers?: number }
interface FeatureStyle {
    name: string; isCover: boolean; hasColour: boolean; stays: boolean; fill?: string | null; outline: string;
    strokes: [x: number, y: number, toX: number, toY: number, colour: string][];
}
interface Tile extends Features { symbol: number; number: number; fixed: boolean }
interface Gadget { kind: string; label: string; role: string; isPlace: boolean }
// The cells that a gadget covers. Its width is 0 once all its tiles are gone.
interface Frame { x: number; y: number; width: number; height: number }
// A gadget's frame on a canvas, in pixels.
interface GadgetBox {
    left: number; right: number; top: number; bottom: number;
    label: string; isHighlighted: boolean; isLabelledAbove: boolean;
}
interface Cell { x: number; y: number }
interface Point { clientX: number; clientY: number }
interface Counter { label: string; value: string; symbol: number }
// Its symbol is 0, and it has no cells, where there is no piece.
interface Piece { symbol: number; cells: Cell[] }
interface Pieces { current: Piece; held?: Piece; next: Piece[]; nextCount: number; rowsInPlay: number }

// An hp_event. It is an array so that thousands of them stay short in JSON.
type TileEvent = [
    kind: number, symbol: number, x: number, y: number, toX: number, toY: number, number: number,
    piece: number, hits: number,
];

interface State {
    phase: "playing" | "won" | "ended" | "lost";
    played: number; // The number of moves that have been played.
    toRedo: number; // The number of moves that can be redone.
    suggests: boolean;
    canUndo: boolean;
    pointer: Cell | null;
    entry: Cell | null;
    number: number;
    counters: Counter[];
    pieces?: Pieces;
    headline: string;
    message: string;
    report: string;
    meaning: string;
    decided: string;
    events: TileEvent[]; // What the latest input did.
    marks: TileEvent[]; // What the suggested move, or a click at the pointer, would do.
    pending: TileEvent[]; // The cells of the move that is being entered.
    // These four come only when the board has changed. Each tile is an hp_tile.
    moves?: string;
    movesToRedo?: string;
    tiles?: Int32Array;
    frames?: Frame[];
}

interface BoardShape {
    width: number;
    height: number;
    shape: "box" | "dot" | "gem" | "hexagon";
    isRuled: boolean;
    styles: TileStyle[]; // The style of each symbol.
}

// All that a board needs in order to draw its tiles. The page itself chooses the marking.
interface Look extends BoardShape {
    marking: "label" | "emblem" | "none";
    mergesTiles: boolean;
    joinsCells: boolean;
    gadgets: Gadget[];
    startFrames: Frame[]; // Where each gadget starts.
}

interface Puzzle extends State, Omit<Look, "marking"> {
    text: string;
    game: string;
    aim: string;
    rules: string;
    howToPlay: string;
    takesNumbers: boolean;
    hasRefill: boolean;
    hasReasonedHints: boolean;
    buttons: string[];
    tiles: Int32Array;
}

// include/hardplay.h and hardplay/forms.h explain the fields of these.
type Setting = [key: string, value: string];
interface Preset { name: string; description: string; settings: Setting[] }
interface Field {
    key: string; label: string; isForNewBoard: boolean; isForOwnBoard: boolean; isForReading: boolean;
    choices: [value: string, label: string][]; example: string | null;
}
interface Game {
    name: string; title: string; width: number; height: number; editorTiles: string; hasOdds: boolean;
    hasGrades: boolean; presets: Preset[]; fields: Field[];
}
// Why a form gives no board. `keys` are those of the fields that the message names.
interface FormProblem { message: string; line: number; keys: string[] }
interface Draft extends BoardShape {
    hasOddsOnly: boolean;
    features: number;
    problem?: FormProblem; text: string | null; aim: string; note: string; keys: Record<string, string>;
    tiles?: Int32Array; puzzles: number;
}

interface Problem { name: string; title: string; chains: string[] }
interface Reduction { from: string; to: string; variant: string; summary: string; caveat: string | null }

// The figures are missing if the problem allows none. include/hardplay.h explains a solution.
interface Odds { problem?: FormProblem; success: number; total?: number; complete: boolean; rules: Record<string, string> }
interface Solution { svg: string; rows: string; share: string; gain: string; example: string; moves: string }
interface MinimalSet { text: string; headline: string; count: number; solutions: Solution[] }
type DraftArguments = [text: string, game: string, index: number, ...settings: string[]];

// include/hardplay.h and hardplay/examples.h explain the fields of these.
interface Route { from: string; to: string; variant: string; instance: string | null }
interface Fault extends Route { title: string; account: string; instance: string }
interface Claim {
    authors: string; paper: string; name: string; statement: string; standing: string; comment: string | null;
    routes: Route[];
}
interface Stage {
    title: string; question: string; idea: string | null; isUnchanged: boolean; instance: string; drawing: string;
}
interface Proof {
    stages: Stage[]; game: string; idea: string; obstacle: string;
    authors: string; paper: string; credit: string; flaw: string | null;
}
// Moves with blanks between them, the reason for each that is legal, and how they end.
interface Line { moves: string; reasons: string[]; ending: string }
interface ComparedBoard extends Line {
    title: string; variant: string; text: string; outcome: string; differences: number[];
}
interface Comparison { question: string; explanation: string; boards: ComparedBoard[]; svg: string }

interface Constants {
    gestures: Record<
        "point" | "click" | "grab" | "drag" | "confirm" | "cancel" | "press" | "number" | "erase" | "undo" | "redo" |
        "restart", number
    >;
    eventKinds: Record<"removed" | "moved" | "swapped" | "appeared" | "changed" | "shuffled" | "stepEnded", number>;
    tileLayout: Record<"symbol" | "number" | "fixed" | "origin" | "piece" | "hits" | "cover" | "layers" | "length", number>;
    strokeUnits: number;
    featureStyles: FeatureStyle[];
}

interface Catalogue {
    games: Game[]; problems: Problem[]; reductions: Reduction[]; faults: Fault[]; constants: Constants;
}

// A search reports this while it runs. `moves` is its best line so far.
interface Progress { nodes: number; moves: string }

interface Solution {
    steps: string[];
    status: "unknown" | "solved" | "best-found" | "optimal" | "unsolvable";
    reason: string;
    /** What to tell the player if the steps do not speak for themselves, or else "". */
    message: string;
    nodes: number;
    seconds: number;
    wrongMove: number;
}

interface Review { message: string; percent: number; wrongMove: number }

// The arguments and the answer of each call.
interface Calls {
    open: [[text: string, moves: string, movesToRedo: string], Puzzle];
    input: [[gesture: number, x: number, y: number], State];
    play: [[moves: string], State];
    suggest: [[moves: string], State];
    draw: [[width: number, height: number, gadget: string, rings: string], { svg: string }];
    catalogue: [[], Catalogue];
    claims: [[], { claims: Claim[] }];
    picture: [[text: string, moves: string, gadget: string, waves: number], { svg: string }];
    // Each setting is two arguments: its key and its value.
    generate: [[game: string, seed: number, ...settings: string[]], { text: string; problem?: FormProblem }];
    guess: [[text: string], { games: string[]; isNamed: boolean }];
    draft: [DraftArguments, Draft];
    odds: [DraftArguments, Odds];
    minimal: [DraftArguments, MinimalSet];
    judge: [[text: string, moves: string], { value: number | null; score?: number }];
    review: [[text: string, played: string, best: string, status: Solution["status"]], Review];
    wrong: [[text: string, played: string], { cells: Cell[] }];
    solve: [[text: string, played: string, seconds: number], Solution];
    advise: [[text: string, played: string, seconds: number], { move: string | null; message: string }];
    grade: [[text: string], { report: string; hasSolution: boolean }];
    sheets: [[text: string, paper: string, answers: "yes" | "no"], { pages: string[] }];
    reduce: [[from: string, to: string, variant: string, source: string], { text: string; note: string }];
    example: [[from: string, to: string, variant: string], { instance: string }];
    proof: [[text: string], Proof];
    embed: [[text: string, witness: string], { line?: Line; refusal: string }];
    lift: [[text: string, moves: string], { witness: string | null; meaning: string | null; reason: string }];
    compare: [[from: string, to: string, variant: string, instance: string], Comparison];
}
