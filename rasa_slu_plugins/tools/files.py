"""Writing whole files or nothing, so that a full disk leaves no cut file behind."""

import os
import shutil
import stat
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from rasa_slu_plugins.errors import SluError


def write_whole(files: Mapping[Path, bytes], private: bool = False) -> None:
    """Write every file under a hidden name, and only then rename them, in the order given.

    After an error, the files and folders that were new are removed again. Private files, and
    the folders made for them, are open to their owner alone from the start.
    """
    drafts = {}
    with ExitStack() as undo:
        for path, content in files.items():
            with _naming(path):
                target = path.resolve()  # A link stays a link.
                for folder in reversed([p for p in target.parents if not p.exists()]):
                    folder.mkdir(0o700 if private else 0o777, exist_ok=True)
                    undo.callback(_remove, folder)
                drafts[path] = draft = target.with_name(f".{uuid4().hex}.tmp")
                undo.callback(_remove, draft)
                draft.touch(0o600 if private else 0o666, exist_ok=False)
                with draft.open("wb") as file:
                    if target.exists() and not private:
                        shutil.copymode(target, draft)
                    file.write(content)
                    file.flush()
                    os.fsync(file.fileno())  # Some file systems report a full disk only now.
        for path, draft in drafts.items():
            with _naming(path):
                if not path.exists():
                    undo.callback(_remove, path.resolve())
                draft.replace(path.resolve())
        undo.pop_all()


def is_private(file: Path) -> bool:
    return not file.stat().st_mode & (stat.S_IRGRP | stat.S_IROTH)


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SluError(
            f"{path} cannot be written: {error.strerror}. Nothing was changed."
        ) from error


def _remove(path: Path) -> None:
    with suppress(OSError):  # The error that led here is the one to report.
        path.rmdir() if path.is_dir() else path.unlink()
