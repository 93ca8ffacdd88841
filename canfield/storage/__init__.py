"""The stored games and progress: one SQLite file, its backups, export and import. No Qt."""
