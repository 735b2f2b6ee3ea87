"""The module that cffi makes from the public headers. setup.py builds it."""

from typing import Any

ffi: Any
lib: Any
