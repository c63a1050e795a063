"""Reading the database in ways that the bot has no need of."""

from sqlalchemy import select

from rummy.storage.results import PlayerResult
from rummy.storage.schema import results


def results_of(tx, person):
    """All of the person's results, oldest first."""
    query = select(results).filter_by(person=person).order_by(results.c.ended, results.c.table_id)
    return [PlayerResult(*row) for row in tx(query)]
