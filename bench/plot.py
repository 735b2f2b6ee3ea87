"""Plots SameGame's score against the time that it was given, as SVG."""

from html import escape
from math import log10

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 440, 64, 700, 36, 390
OURS, OTHERS, FAINT = "#0072b2", "#b3400a", "#57606a"


def text(x: float, y: float, words: str, colour: str, anchor: str = "start") -> str:
    return (f'<text x="{x:.0f}" y="{y:.0f}" fill="{colour}" text-anchor="{anchor}">'
            f"{escape(words)}</text>")


def plot_scores(ours: list[tuple[float, float]], published: dict[str, int],
                peers: dict[str, tuple[int, float]]) -> str:
    """Returns the SVG, whose axis of time is logarithmic.

    `ours` holds pairs of seconds and score. Each published total is drawn as a dashed line, and
    each peer, given as its score and its seconds, as a dot.
    """
    scores = [score for _, score in ours] + [score for score, _ in peers.values()]
    low, high = int(min(scores)) // 10000 * 10000, 90000

    def x_of(seconds: float) -> float:
        return LEFT + (RIGHT - LEFT) * log10(seconds / 0.06) / log10(100 / 0.06)

    def y_of(score: float) -> float:
        return BOTTOM - (BOTTOM - TOP) * (score - low) / (high - low)

    def horizontal_line(score: float, style: str) -> str:
        return f'<path d="M{LEFT} {y_of(score):.0f}H{RIGHT}" {style}/>'

    parts = [text(LEFT, 20, "SameGame: the total on the 20 standard boards", "#1f2328"),
             text((LEFT + RIGHT) / 2, HEIGHT - 10, "seconds a board", FAINT, "middle")]
    for tick in range(low, high + 1, 10000):
        parts += [horizontal_line(tick, 'stroke="#e1e4e8"'),
                  text(LEFT - 6, y_of(tick) + 4, f"{tick:,}", FAINT, "end")]
    for name, total in published.items():
        parts += [horizontal_line(total, f'stroke="{FAINT}" stroke-dasharray="4"'),
                  text(LEFT + 4, y_of(total) - 4, f"{name}: {total:,}", FAINT)]
    points = " ".join(f"{x_of(seconds):.0f},{y_of(score):.0f}" for seconds, score in ours)
    parts.append(f'<polyline points="{points}" fill="none" stroke="{OURS}" stroke-width="2"/>')
    parts += [text(x_of(seconds), BOTTOM + 18, f"{seconds:g}", FAINT, "middle")
              for seconds, _ in ours]
    dots = [(seconds, score, OURS, "hardplay, two threads" if seconds == ours[0][0] else "")
            for seconds, score in ours]
    dots += [(seconds, score, OTHERS, f"{name}, one thread")
             for name, (score, seconds) in peers.items()]
    for seconds, score, colour, label in dots:
        x, y = x_of(seconds), y_of(score)
        parts += [f'<circle cx="{x:.0f}" cy="{y:.0f}" r="4" fill="{colour}"/>',
                  text(x + 9, y + 12, label, colour)]
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}" '
            'font-family="Helvetica, Arial, sans-serif" font-size="13">\n'
            '<rect width="100%" height="100%" fill="#fff"/>\n' + "\n".join(parts) + "\n</svg>\n")
