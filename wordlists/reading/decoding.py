"""Turns a file's bytes into lines of text, and refuses a file that is too big or is not plain text."""

import gzip
import io
import re
import zlib
from collections.abc import Iterator

from charset_normalizer import from_bytes

from engine.text import thousands, tr
from wordlists.reading.outcome import MAX_BYTES, MAX_LINE_LENGTH, MAX_LINES, ListError, quote

_GZIP = b"\x1f\x8b\x08"
_MAX_GZIP_PARTS = 1000  # A million empty parts fit in the size limit, and take long to unpack.
# The likeliest come first. Offered these all at once, the library takes some UTF-8 for Windows-1252, and holds several
# decodings of a large file. Offered others too, it misreads large Windows files.
_ENCODINGS = (["utf_8"], ["utf_16", "utf_32", "cp1252"], ["utf_16_le", "utf_16_be"])
_LONGEST_BETWEEN_COMMAS = 200

# The first match wins: office files are zips too.
_BINARY_FORMATS = (
    (rb"\s*%PDF-", tr("That file is a PDF, not a plain word list: copy the words into a .txt file, one on each line.")),
    (
        rb"PK\x03\x04.*(xl/work|opendocument\.spreadsheet)",
        tr("That file is a spreadsheet, not a plain word list: save it as CSV and send that."),
    ),
    (
        rb"PK\x03\x04.*(word/document|opendocument\.text)|\{\\rtf",
        tr("That file is a document, not a plain word list: save it as plain text (.txt)."),
    ),
    (
        rb"PK(\x03\x04|\x05\x06)",
        tr("That file is a zip archive, not a plain word list: unpack it and send the text file inside."),
    ),
    (
        rb"\xd0\xcf\x11\xe0",
        tr("That file is an Excel or Word file, not a plain word list: save it as CSV or plain text (.txt)."),
    ),
    (
        rb"7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar[ \0][ 0]",
        tr("That file is an archive, not a plain word list: unpack it and send the text file inside."),
    ),
    (
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(hei|avif)",
        tr("That file is a picture, not a plain word list: copy the words into a .txt file, one on each line."),
    ),
)
_TEXT_FORMATS = (
    (
        r"\s*<[!?A-Za-z]",
        tr(
            "That file is a web page (HTML or XML), not a plain word list: "
            "copy the words into a .txt file, one on each line."
        ),
    ),
    (
        r"""\s*(\[\s*["'\[{\]]|\{\s*["'}])""",
        tr("That file is JSON, not a plain word list: copy the words into a .txt file, one on each line."),
    ),
    (
        r"\s*+\d++ *\n(?:.*\n){0,100}?[^\s/,;]++/[A-Z\d]",
        tr(
            "That file is a Hunspell dictionary (.dic), not a plain word list: it holds stems without "
            "their endings, so expand it with Hunspell's unmunch and send the result."
        ),
    ),  # A count, and then stems such as `cat/SM`.
)
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad\x1a]")  # DOS ended a file with \x1a.
_LINE_BREAK = re.compile("[\n\v\f\x85\u2028\u2029]")
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1f]")
# Nearly any bytes pass for Windows-1252, and would fold into false words. These are how Cyrillic or Greek, an old
# Mac's accents, and pasted-in UTF-8 look when they are read that way.
_GARBLED = re.compile("[À-ÿ]{5}|[a-z][ŠŒŽŸ]|Ã[¡-¿ŸœŠ‰–„]|ï»¿")


def text_lines(data: bytes) -> Iterator[str]:
    """The file's lines, blank ones included. A line over the length limit comes as the entries between its commas."""
    unfinished, overlong, number, given = "", False, 1, 0
    for block in _text_blocks(_unpacked(data)):
        *lines, unfinished = _LINE_BREAK.split(unfinished + block)
        for line in lines:
            parts = _between_commas(line, number) if overlong or len(line) > MAX_LINE_LENGTH else (line,)
            overlong, number, given = False, number + 1, given + len(parts)
            yield from parts
        if len(unfinished) > MAX_LINE_LENGTH:
            *entries, unfinished = _between_commas(unfinished, number)
            overlong, given = True, given + len(entries)
            yield from entries
        if given > MAX_LINES:
            raise ListError(
                tr(
                    "That file has over {most} lines, which is more than a word list may have.",
                    most=thousands(MAX_LINES),
                )
            )
    yield from _between_commas(unfinished, number) if overlong else (unfinished,)


def _between_commas(line: str, number: int) -> list[str]:
    entries = line.split(",")
    if max(map(len, entries)) > _LONGEST_BETWEEN_COMMAS:
        raise ListError(
            tr(
                "Line {line} has over {most} characters: put one word on each line.",
                line=thousands(number),
                most=thousands(MAX_LINE_LENGTH),
            )
        )
    return entries


def _unpacked(data: bytes) -> bytes:
    """Never unpacks more than the limit, however much the file holds."""
    if len(data) > MAX_BYTES:
        raise ListError(tr("That file is over {most} MB, which is more than a word list may be.", most=MAX_BYTES >> 20))
    for _ in range(2):  # Some servers pack a .gz file again.
        if not data.startswith(_GZIP):
            break
        if data.count(_GZIP) > _MAX_GZIP_PARTS:
            raise ListError(
                tr(
                    "That gzip file is in over {most} parts: send the text file itself.",
                    most=thousands(_MAX_GZIP_PARTS),
                )
            )
        try:
            data = gzip.GzipFile(fileobj=io.BytesIO(data)).read(MAX_BYTES + 1)
        except (OSError, EOFError, zlib.error):
            raise ListError(tr("That gzip file is damaged or cut short: send the text file itself.")) from None
        if len(data) > MAX_BYTES:
            raise ListError(
                tr("That file is over {most} MB unpacked, which is more than a word list may be.", most=MAX_BYTES >> 20)
            )
    return data


def _text_blocks(data: bytes) -> Iterator[str]:
    """The text a piece at a time, since all of it at once can take four times the file's size."""
    for magic, refusal in _BINARY_FORMATS:
        if re.match(magic, data[: 64 * 1024], re.DOTALL):
            raise ListError(refusal)
    encoding = _encoding(data)
    text, formats = io.TextIOWrapper(io.BytesIO(data), encoding), list(_TEXT_FORMATS)
    while block := text.read(MAX_LINE_LENGTH):
        block = _INVISIBLE.sub("", block).replace("\xa0", " ")
        if _CONTROL.search(block):
            raise ListError(
                tr("That file is damaged, or is not plain text: copy the words into a .txt file, one on each line.")
            )
        if encoding == "cp1252" and (garbled := _GARBLED.search(block)):
            raise ListError(
                tr(
                    "That file's encoding cannot be read safely, as in {example}: save it again as UTF-8 text.",
                    example=quote(garbled[0]),
                )
            )
        while formats:  # Only the first block is looked at.
            opening, refusal = formats.pop()
            if re.match(opening, block):
                raise ListError(refusal)
        yield block


def _encoding(data: bytes) -> str:
    for candidates in _ENCODINGS:
        # The threshold is lenient because the library expects prose, which a list is not.
        if match := from_bytes(data, cp_isolation=candidates, threshold=3, enable_fallback=False).best():
            return match.encoding
    raise ListError(tr("That file is damaged, in an unknown encoding, or not plain text: save it again as UTF-8 text."))
