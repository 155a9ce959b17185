"""Running a school: the server, backups and upkeep."""
