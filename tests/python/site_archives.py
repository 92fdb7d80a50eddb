"""Reading the archives in a site's folder for Python."""

import gzip
import io
import zipfile


def archive_path(site, name):
    (path,) = site.glob(f"python-runtime/{name}-????????.bin")
    return path


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def archived(site, name):
    """`name` is "robochase" for the package, or "files" for the site's own."""
    return unzipped(gzip.decompress(archive_path(site, name).read_bytes()))
