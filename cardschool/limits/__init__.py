"""Rate limits. They are counted in the database, so they hold across server processes and restarts."""
