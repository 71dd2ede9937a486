"""Fetches the packages that lists are built from, through each registry's own client. Nothing in them is run."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from platformdirs import user_cache_path

from engine.value import Value

CACHE = user_cache_path("bananagrams")


class Packages(Value):
    """Each method returns a folder of one package, unpacked, and raises ValueError if that cannot be fetched."""

    cache: Path = CACHE

    def debian(self, name: str, version: str) -> Path:
        return self._fetched(["apt-get", "download"], f"{name}={version}", _unpack_deb)

    def pypi(self, name: str, version: str) -> Path:
        download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        return self._fetched(download, f"{name}=={version}", _unpack_wheel)

    def scowl(self) -> Path:
        return self.debian("scowl", "2020.12.07-2") / "usr/share/dict/scowl"

    def wordfreq(self) -> Path:
        return self.pypi("wordfreq", "3.1.1") / "wordfreq/data"

    def _fetched(self, download: list[str], pinned: str, unpack: Callable[[Path, Path], None]) -> Path:
        folder = self.cache / quote(pinned, safe="=")
        if not folder.exists():
            self.cache.mkdir(parents=True, exist_ok=True)
            # It takes its name only when whole, so an interrupted fetch is never built from.
            with TemporaryDirectory(dir=self.cache) as scratch:
                _run([*download, pinned], Path(scratch))
                (archive,) = Path(scratch).iterdir()
                unpack(archive, unpacked := archive.with_name("unpacked"))
                unpacked.rename(folder)
        return folder


def _unpack_deb(archive: Path, folder: Path) -> None:
    _run(["dpkg-deb", "--extract", archive.name, folder.name], archive.parent)


def _unpack_wheel(archive: Path, folder: Path) -> None:
    shutil.unpack_archive(archive, folder, "zip")


def _run(command: list[str], folder: Path) -> None:
    try:
        subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
    except FileNotFoundError:
        raise ValueError(f"The build needs {command[0]}, which is not installed.") from None
    except subprocess.CalledProcessError as error:
        raise ValueError(f"`{' '.join(command)}` failed:\n{error.stderr.strip()}") from None
