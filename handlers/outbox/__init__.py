"""The transactional outbox. What must be shown is stored with the change, and sent after it.

A *screen* is a message that shows a table or a cup, and is edited to keep up with it. An *outbox
message* is something that must be said once, such as a round's result. Both wait at the
*destination* of their address. docs/design.md follows a press through these files.
"""
