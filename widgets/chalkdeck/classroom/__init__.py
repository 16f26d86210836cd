"""A teacher's classes, their live activities and their reports, kept in SQLite."""
