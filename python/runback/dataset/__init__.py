"""Many replays as Parquet tables. It is a command: python -m runback.dataset --help."""
