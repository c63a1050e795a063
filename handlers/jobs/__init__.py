"""Background work: deadlines, computers' turns, reviews, upkeep, and watching for trouble."""
