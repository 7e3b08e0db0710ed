"""Code pages: a golfing language spends one byte on a character for which UTF-8 needs three."""
# ruff: noqa: RUF001

import codecs
from functools import cache

_ASCII = "".join(map(chr, range(0x20, 0x7F)))


def _run(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


# Each language's own 256 characters, in the order of their bytes.
CODE_PAGES = {
    "jelly": (
        f"¡¢£¤¥¦©¬®µ½¿€ÆÇÐÑ×ØŒÞßæçðıȷñ÷øœþ{_ASCII}¶°¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ƁƇƊƑƓƘⱮƝƤƬƲȤɓƈɗƒɠɦƙɱɲƥʠɼʂƭʋȥ"
        "ẠḄḌẸḤỊḲḶṂṆỌṚṢṬỤṾẈỴẒȦḂĊḊĖḞĠḢİĿṀṄȮṖṘṠṪẆẊẎŻạḅḍẹḥịḳḷṃṇọṛṣṭ§Äẉỵẓȧḃċḋėḟġḣŀṁṅȯṗṙṡṫẇẋẏż«»‘’“”"
    ),
    "05ab1e": (
        f"ǝʒαβγδεζηθ\nвимнтΓΔΘιΣΩ≠∊∍∞₁₂₃₄₅₆{_ASCII}Ƶ€Λ‚ƒ„…†‡ˆ‰Š‹ŒĆŽƶĀ‘’“”•–—˜™š›œćžŸā"
        f"{_run('¡', '¬')}λ{_run('®', 'ÿ')}"
    ),
    "vyxal": (
        f"λƛ¬∧⟑∨⟇÷×«\n»°•ß†€½∆ø↔¢⌐æʀʁɾɽÞƈ∞¨{_run(' ', ']')}`^_{_run('a', '~')}"
        "↑↓∴∵›‹∷¤ð→←βτȧḃċḋėḟġḣḭŀṁṅȯṗṙṡṫẇẋẏż√⟨⟩‛₀₁₂₃₄₅₆₇₈¶⁋§ε¡∑¦≈µȦḂĊḊĖḞĠḢİĿṀṄȮṖṘṠṪẆẊẎŻ"
        "₌₍⁰¹²∇⌈⌊¯±₴…□↳↲⋏⋎꘍ꜝ℅≤≥≠⁼ƒɖ∪∩⊍£¥⇧⇩ǍǎǏǐǑǒǓǔ⁽‡≬⁺↵⅛¼¾Π„‟"
    ),
}
_SIZE = 256
_EDITORS_OWN = "\t\r\n"


@cache
def characters_of(code_page: str) -> str | None:
    """A page is named, here or among Python's codecs of one byte, or is spelt out."""
    if len(code_page) == _SIZE:
        return code_page
    if code_page.lower() in CODE_PAGES:
        return CODE_PAGES[code_page.lower()]
    try:
        characters = "".join(bytes([byte]).decode(code_page, "replace") for byte in range(_SIZE))
        whole = bytes(range(_SIZE)).decode(code_page, "replace")
    except (LookupError, ValueError):
        return None
    is_one_byte = characters == whole and codecs.lookup(code_page).name != "utf-8"
    return characters if is_one_byte else None


def spelt_out(source: bytes, page: str) -> str:
    """A program's characters, whether it was saved as UTF-8 or in its code page."""
    try:
        text = source.decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        return codecs.charmap_decode(source, "strict", page)[0]
    is_raw = any(c < " " and c not in page and c not in _EDITORS_OWN for c in text)
    return codecs.charmap_decode(source, "strict", page)[0] if is_raw else text


def in_code_page(text: str, page: str) -> bytes | None:
    """None if the page lacks one of the characters."""
    if "\n" not in page:
        text = text.replace("\n", "¶")  # Jelly has one byte for both
    return bytes(map(page.index, text)) if set(text) <= set(page) else None
