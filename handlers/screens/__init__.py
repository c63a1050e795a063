"""What each message says and which buttons it has. Pure functions, with no I/O."""
