"""Alembic's entry point. `rummy.store.migrate` hands it a connection inside a transaction."""

from alembic import context

from rummy.store.schema import metadata

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=metadata,
    transactional_ddl=True,
    render_as_batch=True,
)
context.run_migrations()
