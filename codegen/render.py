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

# C++'s keywords, macros of its library, and the names that generated functions have taken.
_RESERVED = re.compile(
    "alignas|alignof|and|and_eq|asm|auto|bitand|bitor|bool|break|case|catch|char|char(8|16|32)_t|"
    "class|co_(await|return|yield)|compl|concept|const|const(eval|expr|init)|continue|decltype|"
    "(const|dynamic|reinterpret|static)_cast|default|delete|do|double|else|enum|explicit|export|"
    "extern|false|float|for|friend|goto|if|inline|int|long|mutable|namespace|new|noexcept|not|"
    "not_eq|nullptr|operator|or|or_eq|private|protected|public|register|requires|return|short|"
    "signed|sizeof|static|static_assert|struct|switch|template|this|thread_local|throw|true|try|"
    "typedef|typeid|typename|union|unsigned|using|virtual|void|volatile|wchar_t|while|xor|xor_eq|"
    "EOF|INFINITY|NAN|NULL|errno|linux|unix|call|graph|results"
)


def _escape(match: re.Match[str]) -> str:
    if (character := match[0]).isprintable():
        return f"\\{character}" if character in '\\"' else character
    return "".join(f"\\{byte:03o}" for byte in character.encode(errors="surrogateescape"))


def string_literal(text: object) -> str:
    """For C++."""
    return '"' + re.sub(r'[\\"]|[^ -~]', _escape, str(text)) + '"'


def glsl_file_name(text: str) -> str:
    """GLSL's #line directive has no escapes."""
    return '"' + "".join(c if c.isprintable() and c not in '\\"' else "?" for c in text) + '"'


def camel(name: str) -> str:
    return "".join(part.capitalize() for part in name.split("_"))


def cpp_name(name: str) -> str:
    return f"{name}_" if _RESERVED.fullmatch(name) else name


def cpp_number(number: bool | int | float) -> str:
    return json.dumps(number)


def markdown(text: str) -> str:
    return re.sub(r"[\\`*|<>\[\]&~$]|(?<!\w)_|_(?!\w)", r"\\\g<0>", " ".join(text.split()))


def yaml_text(text: str) -> str:
    """As a value on a line of its own."""
    return text if re.fullmatch(r"\w[^:#\n]*", text) else json.dumps(text)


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
    quoting = (string_literal, glsl_file_name, markdown, yaml_text, cmake_string)
    for function in (*quoting, camel, cpp_name, cpp_number):
        environment.filters[function.__name__] = function
    environment.filters["value_type"] = variants.value_type
    environment.filters["json"] = json.dumps
    environment.tests["contains"] = operator.contains
    return environment


def render(file: File) -> str:
    return _environment().get_template(file.template).render(file.context)
