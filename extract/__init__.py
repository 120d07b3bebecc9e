"""One file's bytes into records. Nothing here judges across files, or touches a database."""
