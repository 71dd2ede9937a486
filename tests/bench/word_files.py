"""The worst word files that fit the limits, each read in its own process under a cap on memory and time."""

import gzip
import itertools
import string
import sys

from tests.bench import report
from tests.support.capped import read_capped
from wordlists.builtin import builtin_words
from wordlists.reading.outcome import MAX_BYTES, MAX_LINE_LENGTH, MAX_WORDS

MEGABYTES, SECONDS = 300, 60


def _files(scale):
    """Each file's name, what should come of it at full size, and its bytes."""
    size, count = MAX_BYTES // scale, MAX_WORDS // scale
    whole = f"{count:,} words"

    def listed(pattern, end="", encoding="utf-8"):
        words = itertools.islice(itertools.product(string.ascii_lowercase, repeat=5), count)
        return ("".join(pattern.format("".join(word)) for word in words) + end).encode(encoding)

    def repeated(text, end="", encoding="utf-8"):
        piece, last = text.encode(encoding), end.encode(encoding)
        return piece * ((size - len(last)) // len(piece)) + last

    yield "the built-in list (the baseline)", f"{len(builtin_words()):,} words", "\n".join(builtin_words()).encode()
    yield "a million words", whole, listed("{}\n")
    yield "a million words of 32 letters", whole, listed("{}" + "s" * 27 + "\n")
    yield "a million long words, and an emoji", whole, listed("{}" + "s" * 27 + "\n", "# 🍌")
    yield "a million accented words, Windows-1252", whole, listed("{}é" + "s" * 25 + "\r\n", encoding="cp1252")
    yield "a million words, UTF-16", whole, listed("{}\ta word 🍌\n", encoding="utf-16")
    yield "a million words, UTF-16 with no BOM", whole, listed("{}\ta word 🍌\n", encoding="utf-16-le")
    yield "a million words on one line", whole, listed("{}" + "s" * 26 + ", ")
    yield "a million rows of 11 cells, gzipped", whole, gzip.compress(listed("{}" + ",1" * 10 + "\n"), 1)
    yield "a million quoted rows, with emoji", whole, listed('"{}","🍌🍌 ★★★ ok"\n')
    yield "a million stray quotation marks", whole, listed('{},"a word\n')
    # So much punctuation makes the decoding library doubt UTF-8, and try whatever else it is offered.
    yield "punctuation, and an emoji", "1 word", repeated("cat\t" + "$a!?" * 50 + "x\n", "#🍌\n")
    yield "wide rows", "1 word", repeated("cat" + ",1" * 500 + "\n")
    yield "the longest lines, with emoji", "1 word", repeated("cat\t🍌" + "x" * (MAX_LINE_LENGTH - 5) + "\n")
    yield "one huge line, then words, gzipped", "refused", gzip.compress(repeated("x", "\ncat" * 600), 1)
    yield "one huge line of commas", "refused", repeated(",")
    yield "blank lines", "refused", repeated("\n")
    yield "comments", "refused", repeated("#\n")
    yield "one word, repeated", "refused", repeated("cat\n")
    yield "empty gzip parts", "refused", gzip.compress(b"") * (size // 20)
    yield "a gzip padded with zeros", "1 word", gzip.compress(b"cat").ljust(size, b"\0")


def main(argv):
    for name, expected, data in _files(10 if report.arguments(__doc__, argv).quick else 1):
        outcome, seconds, megabytes = read_capped(data, MEGABYTES, SECONDS)
        figure = f"{megabytes:.0f} MB, {seconds:.1f} s"
        report.check(f"{name}: {outcome.split(':')[0]}", figure, f"< {MEGABYTES} MB", outcome.startswith(expected))


if __name__ == "__main__":
    main(sys.argv[1:])
