"""The cache: sets of files by the hash of what made them. Each is a zip, for its checksums."""

import contextlib
import os
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket

from missionbook.publish.settings import digest


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.used: set[str] = set()

    def _path(self, key: str) -> Path:
        self.used.add(key)
        return self.folder / f"{key}.zip"

    def has(self, key: str) -> bool:
        return self._path(key).is_file()

    def get(self, key: str, names: Iterable[str] | None = None) -> dict[str, bytes] | None:
        """All of an entry's files, or the named ones. None if it is missing or damaged."""
        try:
            with zipfile.ZipFile(self._path(key)) as archive:
                listed = archive.namelist()
                # Checksums cover contents, and the comment covers the names and the key.
                if archive.comment != digest(key, listed).encode():
                    return None
                return {name: archive.read(name) for name in (listed if names is None else names)}
        except Exception:  # Damage can surface as nearly any error, and all mean "make it again".
            return None

    def read(self, key: str, names: Iterable[str] | None = None) -> dict[str, bytes]:
        if (files := self.get(key, names)) is None:
            raise OSError(f"the cache in {self.folder} changed during the build")
        return files

    def put(self, key: str, files: Mapping[str, bytes]) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        partial = self.folder / f"{key}.{os.getpid()}.part"
        with zipfile.ZipFile(partial, "w") as archive:
            archive.comment = digest(key, list(files)).encode()
            for name, data in files.items():
                archive.writestr(zipfile.ZipInfo(name), data)
        partial.replace(self._path(key))

    def prune(self) -> None:
        """Drops what this build did not use."""
        for path in self.folder.iterdir():
            if path.suffix in (".zip", ".part") and path.stem not in self.used:
                with contextlib.suppress(OSError):
                    path.unlink()


class CompiledTemplates(jinja2.BytecodeCache):
    """Compiling the theme takes longer than the rest of a small rebuild."""

    def __init__(self, store: Store) -> None:
        self.store = store

    def _key(self, bucket: Bucket) -> str:
        return digest(jinja2.__version__, bucket.key, bucket.checksum)

    def load_bytecode(self, bucket: Bucket) -> None:
        if found := self.store.get(self._key(bucket)):
            bucket.bytecode_from_string(found["code"])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self.store.put(self._key(bucket), {"code": bucket.bytecode_to_string()})
