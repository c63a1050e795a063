"""A group's daily league, which ranks its members by their daily deals, week by week."""
