"""The TeX that titles and abstracts bring from arXiv, as plain text."""

import re
import unicodedata
from contextlib import suppress

# As in pandoc: no space inside either dollar sign, and no digit after the second, so that "$5 or $6" is money.
_MATH = re.compile(r"\$(?=\S)([^$]{1,120}?)(?<=\S)\$(?!\d)")
_SIGN_OF_MATH = re.compile(r"[\\^_{]|^\S+$|^\D")
_QUOTED = re.compile(r"``([^`]{1,80}?)''")
_CUT_OFF = re.compile(r"\$?\\[^$]{0,40}…$")  # a quote may end inside a formula
_STYLE = re.compile(r"\\(?:text[a-z]{0,6}|math[a-z]{2,4}|emph|underline|operatorname|boldsymbol|bm|url) ?(?=\{)")
_STYLED = re.compile(_STYLE.pattern + r"\{([^{}]*)\}")
_COMMAND = re.compile(r"\\([A-Za-z]+|[ ,;!%&_#])")
_SCRIPT = re.compile(r"([\^_])(?:\{([^{}]*)\}|(.))")
_SCRIPTS = {
    "^": dict(zip("0123456789+-nk", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵏ", strict=True)),
    "_": dict(zip("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋", strict=True)),
}
_SYMBOLS = dict(
    zip(
        "times pm sim approx le leq ge geq ne to rightarrow infty cdot ell sqrt in star dagger".split(),  # noqa: SIM905
        "×±~≈≤≤≥≥≠→→∞·ℓ√∈★†",
        strict=True,
    )
) | {",": " ", ";": " ", "!": "", "left": "", "right": "", "lambda": "λ"}


def without_tex(text: str) -> str:
    r"""`C$^2$KV is \textbf{3$\times$} faster` becomes `C²KV is 3× faster`."""
    text = _QUOTED.sub(r"“\1”", text)
    if "$" not in text and "\\" not in text:
        return text
    text = _MATH.sub(lambda match: _formula(match[1]) if _SIGN_OF_MATH.search(match[1]) else match[0], text)
    return _CUT_OFF.sub("…", _unstyled(text))


def _unstyled(text: str) -> str:
    plain = _STYLED.sub(r"\1", text)
    return plain if plain == text else _unstyled(plain)


def _formula(tex: str) -> str:
    text = _COMMAND.sub(lambda match: _symbol(match[1]), _STYLE.sub("", tex))
    return re.sub("[{}]", "", _SCRIPT.sub(_script, text))


def _symbol(name: str) -> str:
    """A command that is no symbol, such as \\log, reads as its name."""
    with suppress(KeyError):
        return unicodedata.lookup(f"GREEK {'CAPITAL' if name[0].isupper() else 'SMALL'} LETTER {name}")
    return _SYMBOLS.get(name, name)


def _script(match: re.Match[str]) -> str:
    forms, text = _SCRIPTS[match[1]], match[2] or match[3] or ""
    return "".join(forms[letter] for letter in text) if set(text) <= forms.keys() else match[1] + text
