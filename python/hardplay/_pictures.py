"""Pictures, for notebooks and for files."""

import html
import os
from collections.abc import Callable
from pathlib import Path

from ._errors import BadInput
from ._library import Pointer, call, own, settings_from, take_file
from ._native import lib


class Picture:
    """A picture, which a notebook displays. It is drawn when a format is asked for."""

    def __init__(self, draw: Callable[[Pointer], object], replay: bool = False,
                 **options: object) -> None:
        """`draw` adds the contents to an hp_document, and must be such that it can be pickled."""
        self._draw = draw
        self._is_replay = replay
        self._options = options

    def _write(self, file_format: str) -> bytes:
        document = own(call(lib.hp_document_new, file_format.encode(),
                            *settings_from(**self._options)), lib.hp_document_free)
        self._draw(document)
        return take_file(lib.hp_document_write, document)

    @property
    def svg(self) -> str:
        """The text of an SVG file."""
        return self._write("svg").decode()

    @property
    def html(self) -> str:
        """The text of a whole web page that replays the moves."""
        return self._write("html").decode()

    @property
    def png(self) -> bytes:
        """The bytes of a PNG file."""
        return self._write("png")

    @property
    def pdf(self) -> bytes:
        """The bytes of a PDF file."""
        return self._write("pdf")

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the picture to a file, whose name must end in .svg, .png, .pdf or .html."""
        suffix = Path(path).suffix.lower()
        if suffix not in (".svg", ".png", ".pdf", ".html"):
            raise BadInput(f"cannot write {path}; expected a name that ends in .svg, .png, .pdf "
                           "or .html")
        Path(path).write_bytes(self._write(suffix[1:]))

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """Gives a notebook the picture. A replay goes into a frame, where its script can run."""
        if not self._is_replay:
            return {"image/svg+xml": self.svg}
        return {"text/html": '<iframe sandbox="allow-scripts" style="width: 100%; height: 44rem; '
                             f'border: 0" srcdoc="{html.escape(self.html)}"></iframe>'}
