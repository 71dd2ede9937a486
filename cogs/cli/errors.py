"""A host's mistakes end in one sentence, never a traceback."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from data.errors import HostError


@contextmanager
def one_sentence_errors() -> Iterator[None]:
    try:
        yield
    except HostError as error:
        print(error, file=sys.stderr)
        sys.exit(error.status)
    except KeyboardInterrupt:
        sys.exit(130)
