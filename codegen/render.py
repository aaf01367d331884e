"""Renders a planned file. The filters keep text from specs as text in each language."""

import functools
import json
import operator
import re
from typing import TYPE_CHECKING

from codegen import ROOT, variants
from codegen.plan import File

if TYPE_CHECKING:
    import jinja2

TEMPLATES = ROOT / "templates"

_RESERVED = re.compile(
    "and|auto|bool|break|call|case|char|class|const|default|delete|do|double|else|enum|explicit|"
    "false|float|for|graph|if|inline|int|long|new|not|operator|or|register|results|return|short|"
    "signed|static|struct|switch|template|this|true|union|unsigned|using|void|while|xor"
)


def string_literal(text: object) -> str:
    """For C++, and for the #line directives of GLSL."""
    escaped = re.sub(r'[\\"]', r"\\\g<0>", str(text))
    return '"' + re.sub(r"[\x00-\x1f\x7f]", lambda match: f"\\{ord(match[0]):03o}", escaped) + '"'


def camel(name: str) -> str:
    return "".join(part.capitalize() for part in name.split("_"))


def cpp_name(name: str) -> str:
    return f"{name}_" if _RESERVED.fullmatch(name) else name


def cpp_number(number: bool | int | float) -> str:
    return json.dumps(number)


def markdown(text: str) -> str:
    return re.sub(r"[\\`*|<>\[\]&~]|(?<!\w)_|_(?!\w)", r"\\\g<0>", " ".join(text.split()))


def cmake_string(text: object) -> str:
    return '"' + re.sub(r'[\\"$;]', r"\\\g<0>", str(text)) + '"'


@functools.cache
def _environment() -> "jinja2.Environment":
    import jinja2  # noqa: PLC0415 - a run with nothing to do never needs it

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        auto_reload=False,
    )
    for function in (string_literal, camel, cpp_name, cpp_number, markdown, cmake_string):
        environment.filters[function.__name__] = function
    environment.filters["value_type"] = variants.value_type
    environment.filters["json"] = json.dumps
    environment.tests["contains"] = operator.contains
    return environment


def render(file: File) -> str:
    return _environment().get_template(file.template).render(file.context)
