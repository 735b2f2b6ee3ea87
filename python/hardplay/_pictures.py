"""Pictures, for notebooks and for files."""

import ctypes as c
import html
import os
from pathlib import Path

from ._errors import BadInput
from ._library import CDocumentOptions, CVerdict, Handle, call, take_text


class Picture:
    """A picture of a board, or of its moves as numbered steps. A notebook displays it."""

    def __init__(self, puzzle: Handle, moves: Handle | None, replay: bool = False) -> None:
        self._puzzle = puzzle
        self._moves = moves
        self._is_replay = replay

    def _write(self, file_format: str) -> str:
        options = CDocumentOptions()
        document = Handle("document", call("document_new", file_format.encode(), c.byref(options)))
        call("document_add", document, self._puzzle, self._moves, c.byref(CVerdict()))
        return take_text(call("document_write", document, None))

    @property
    def svg(self) -> str:
        """The text of an SVG file."""
        return self._write("svg")

    @property
    def html(self) -> str:
        """The text of a whole web page that replays the moves."""
        return self._write("html")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the picture to a file, whose name must end in .svg or .html."""
        suffix = Path(path).suffix.lower()
        if suffix not in (".svg", ".html"):
            raise BadInput(f"cannot write {path}; expected a name that ends in .svg or .html")
        Path(path).write_text(self._write(suffix[1:]), encoding="utf-8")

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """Gives a notebook the picture. A replay goes into a frame, where its script can run."""
        if not self._is_replay:
            return {"image/svg+xml": self.svg}
        return {"text/html": '<iframe sandbox="allow-scripts" style="width: 100%; height: 44rem; '
                             f'border: 0" srcdoc="{html.escape(self.html)}"></iframe>'}
