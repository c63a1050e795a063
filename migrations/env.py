"""Alembic's entry point. `rummy.storage.migrate` hands it a connection inside a transaction."""

from alembic import context

from rummy.storage.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    transactional_ddl=True,
    render_as_batch=True,
)
context.run_migrations()
