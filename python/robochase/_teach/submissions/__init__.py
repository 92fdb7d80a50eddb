"""From the download of a class to one piece of work for each student."""
