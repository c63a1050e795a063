"""For whoever runs the bot: starting it, watching it and diagnosing it."""
