"""The questions behind each command. They read marts only."""
