"""From a file's bytes to plain text: unpacks it, finds its encoding and refuses what is not text."""

import codecs
import re
import zlib

from wordlists.reading import MAX_BYTES, ListError

_GZIP = b"\x1f\x8b"
_MAX_GZIP_LAYERS = 2  # Some servers pack a .gz file again.
_MAX_GZIP_PARTS = 64
_SNIFF = 64 * 1024

_COPY = "copy the words into a .txt file, one on each line"
_UNPACK = "unpack it and send the text file inside"
_RESAVE = "save it again as UTF-8 text"

# The first match wins: office files are zips too.
_BINARY_FORMATS = (
    (rb"\s*%PDF-", "a PDF", _COPY),
    (rb"PK\x03\x04.*(xl/work|opendocument\.spreadsheet)", "a spreadsheet", "save it as CSV and send that"),
    (rb"PK\x03\x04.*(word/document|opendocument\.text)|\{\\rtf", "a document", "save it as plain text (.txt)"),
    (rb"PK(\x03\x04|\x05\x06)", "a zip archive", _UNPACK),
    (rb"\xd0\xcf\x11\xe0", "an Excel or Word file", "save it as CSV or plain text (.txt)"),
    (rb"7z\xbc\xaf|Rar!\x1a|BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|.{257}ustar[ \0][ 0]", "an archive", _UNPACK),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|II\*\0|MM\0\*|.{4}ftyp(hei|avif)", "a picture", _COPY),
)
_TEXT_FORMATS = (
    (r"\s*<[!?A-Za-z]", "a web page (HTML or XML)"),
    (r"""\s*(\[\s*["'\[{\]]|\{\s*["'}])""", "JSON"),
)
# UTF-32's little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_STRAY_BYTES = {0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)}
_LINE_BREAKS = "\r\v\f\x85\u2028\u2029"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\xad"


def decode(data: bytes) -> str:
    """The file's text, with a plain newline for every line break and no invisible characters."""
    data = _unpack(data)
    for pattern, name, fix in _BINARY_FORMATS:
        if re.match(pattern, data[:_SNIFF], re.DOTALL):
            raise ListError(f"That file is {name}, not a plain word list: {fix}.")
    text = _text(data).rstrip("\0\x1a").replace("\r\n", "\n")  # DOS ended a file with Ctrl-Z.
    if re.search(r"[\0-\x08\x0e-\x1f]", text):
        raise ListError(f"That file is not plain text: {_COPY}.")
    for char in _LINE_BREAKS:
        text = text.replace(char, "\n")
    for char in _INVISIBLE:
        text = text.replace(char, "")
    for opening, name in _TEXT_FORMATS:
        if re.match(opening, text[:_SNIFF]):
            raise ListError(f"That file is {name}, not a plain word list: {_COPY}.")
    return text.replace("\xa0", " ")


def _unpack(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise ListError(f"That file is over {MAX_BYTES >> 20} MB, which is more than a word list may be.")
    for _ in range(_MAX_GZIP_LAYERS):
        if data.startswith(_GZIP):
            data = _gunzip(data)
    return data


def _gunzip(data: bytes) -> bytes:
    """Never unpacks more than the limit, however much the file holds."""
    unpacked = bytearray()
    for _ in range(_MAX_GZIP_PARTS):
        part = zlib.decompressobj(wbits=31)
        try:
            unpacked += part.decompress(data, MAX_BYTES + 1 - len(unpacked))
        except zlib.error:
            break
        if len(unpacked) > MAX_BYTES:
            raise ListError(f"That file is over {MAX_BYTES >> 20} MB unpacked, which is more than a word list may be.")
        if not part.eof:
            break
        data = part.unused_data.lstrip(b"\0")
        if not data:
            return bytes(unpacked)
    raise ListError("That gzip file is damaged or cut short: send the text file itself.")


def _text(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        try:
            return data.decode(encoding)
        except UnicodeDecodeError:
            raise ListError(f"That file is damaged, or is not plain text: {_RESAVE}.") from None
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return _windows_text(data)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, Latin letters in UTF-16 give themselves away: every other byte is zero.
    head = data[:_SNIFF]
    even, odd = head[0::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 4 > min(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _windows_text(data: bytes) -> str:
    """Byte by byte, because a list that was pasted together can hold both UTF-8 and Windows-1252."""
    text = data.decode("utf-8", "surrogateescape")
    # Any bytes pass for Windows-1252, and would fold into nonsense. Cyrillic and Greek show as runs of
    # accented letters; an old Mac's accents as capitals inside a word.
    if re.search("[\udcc0-\udcff]{5}|[a-z][\udc8a\udc8c\udc8e\udc9f]", text) and "\0" not in text:
        raise ListError(f"That file's letters are in an encoding that cannot be read safely: {_RESAVE}.")
    return text.translate(_STRAY_BYTES)
