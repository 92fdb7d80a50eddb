"""Reading the archives in a site's folder for Python."""

import gzip

from robochase._site.wheel import unzipped


def archive_path(site, name):
    (path,) = site.glob(f"python-runtime/{name}-????????.bin")
    return path


def archived(site, name):
    """`name` is "robochase" for the package, or "files" for the site's own."""
    return unzipped(gzip.decompress(archive_path(site, name).read_bytes()))
