"""The bot's own reasons to refuse a request. The tables' are in `rummy.tables.errors`."""

from enum import StrEnum


class RequestRefusal(StrEnum):
    ADMIN_ONLY = "admin-only"
    ANALYSIS_BUSY = "analysis-busy"
    ANALYSIS_LIMIT = "analysis-limit"
    BAD_LINK = "bad-link"
    CUP_ELSEWHERE = "cup-elsewhere"
    COPIED_INVITATION = "copied-invitation"
    DAMAGED = "damaged"
    DAILY_SEALED = "daily-sealed"
    FOLLOW_THE_LESSON = "follow-the-lesson"
    NO_HINTS = "no-hints"
    NO_MATCH_HERE = "no-match-here"
    NOT_YOURS = "not-yours"
    ONLY_GROUP = "only-group"
    ONLY_PRIVATE = "only-private"
    REMARK_LIMIT = "remark-limit"
    SOLVE_CARD = "solve-card"
    SOLVE_RANK = "solve-rank"
    SOLVE_TOO_LONG = "solve-too-long"
    SOLVE_UNCLEAR = "solve-unclear"
    STILL_PLAYING = "still-playing"
    TOO_FAST = "too-fast"
    TRY_AGAIN = "try-again"
    UNKNOWN_GAME = "unknown-game"
