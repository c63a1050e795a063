"""Background work: the heartbeat, deadlines, computers' turns and housekeeping."""
