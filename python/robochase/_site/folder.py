"""Writing a site into a folder, which may hold an earlier version of it, or other things."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from robochase._files import write_file
from robochase._site.runtime import runtime_patterns


def write_site(
    folder: Path, files: Mapping[str, bytes], *, whose: str, mark: str, replaced: Iterable[str] = ()
) -> None:
    """Writes over an earlier version, whose index.html holds `mark`, but over nothing else.

    `whose` names the site's owner in an error, as in "a classroom's". `replaced` has patterns for
    the files that an earlier version may have and this one may not, apart from those of Python.
    """
    page = folder / "index.html"
    is_rewrite = page.exists() and mark.encode() in page.read_bytes()
    if not is_rewrite:
        for name in ("index.html", *files):
            path = folder / name
            # A first attempt that was cut short has left files, but no page.
            if path.exists() and path.read_bytes() != files[name]:
                raise ValueError(f"{path} is not {whose}, and was left. Choose another folder.")
    patterns = [*replaced, *runtime_patterns(folder)] if is_rewrite else []
    earlier = {it for pattern in patterns for it in folder.glob(pattern)}
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_file(folder / name, data)
    for path in earlier:
        if path.relative_to(folder).as_posix() not in files:
            path.unlink()
            if path.parent != folder and not any(path.parent.iterdir()):
                path.parent.rmdir()
