"""A CSV file that a course site wrote, and that Excel may have saved again."""

import codecs
import csv
import io
import re
from pathlib import Path

MAX_MB = 50
Row = list[str]


class CsvFile:
    """Bytes that are not UTF-8, as in a name that Excel saved, are carried through unread."""

    def __init__(self, path: Path) -> None:
        if path.stat().st_size > MAX_MB * 10**6:
            raise ValueError(f"{path} is over {MAX_MB} MB.")
        data = path.read_bytes()
        self._mark = codecs.BOM_UTF8 if data.startswith(codecs.BOM_UTF8) else b""
        text = data.decode("utf-8-sig", "surrogateescape")
        if "\0" in text:
            raise ValueError(
                f'{path} is not a CSV file in UTF-8. In Excel, save it as "CSV UTF-8".'
            )
        text = re.sub(r"^sep=.\s+", "", text).lstrip("\r\n")
        separator = max(",;\t", key=text.partition("\n")[0].count)
        # Moodle puts a student's whole online text in one cell, pictures and all.
        csv.field_size_limit(MAX_MB * 10**6)
        try:
            reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
            rows = [row for row in reader if any(row)] or [[""]]
        except csv.Error as error:
            raise ValueError(f"{path} cannot be read as CSV: {error}.") from None
        self.rows: list[Row] = [row + [""] * (len(rows[0]) - len(row)) for row in rows]

    def to_bytes(self) -> bytes:
        """Write it with commas, as both sites do and as Moodle expects unless told otherwise."""
        text = io.StringIO()
        csv.writer(text).writerows(self.rows)
        return self._mark + text.getvalue().encode(errors="surrogateescape")
