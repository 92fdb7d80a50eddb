"""`robochase scores`."""

import click


@click.command()
def scores() -> None:
    """Show the score tables."""
    # Imported here to keep the other commands quick to start.
    from rich.console import Console
    from rich.table import Table

    from robochase._games import score_tables
    from robochase._score_tables import EMPTY
    from robochase._storage import Storage

    storage, console = Storage(), Console(markup=False, highlight=False)
    tables = score_tables(storage)
    for table in tables:
        shown = Table(*table.headings, title=table.title, title_justify="left")
        for row in table.rows:
            shown.add_row(*row)
        console.print(shown)
    if notices := storage.folder.take_notices():
        click.echo(notices, err=True)
    if not tables:
        click.echo(EMPTY)
