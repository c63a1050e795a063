"""Prometheus metrics. No label ever holds a person, a chat or a card."""

from prometheus_client import Counter, Gauge, Histogram

UPDATES = Counter("rummy_updates", "Updates from Telegram", ["outcome"])
UPDATE_SECONDS = Histogram("rummy_update_seconds", "From an update's arrival to its commit")
CALLS = Counter("rummy_telegram_calls", "Calls to the Bot API", ["method", "status"])
THINKING_SECONDS = Histogram("rummy_thinking_seconds", "A computer's turn, queueing included")
DEADLINES = Counter("rummy_deadlines", "Deadlines that fell due")
JOBS = Gauge("rummy_jobs", "Jobs under way", ["loop"])
ERRORS = Counter("rummy_errors", "Unexpected errors, each of which is logged", ["where"])
HEARTBEAT = Gauge("rummy_heartbeat_seconds", "When Telegram and the database last both answered")
