"""The transactional outbox: a table's events become messages, sent within each chat's budget.

A *screen* is a message that shows a table to one audience, and catches up with its state. An
*outbox message* must be said, such as a result. Both wait at a *destination*.
"""
