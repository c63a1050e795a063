"""What any long-running service needs: logs, metrics, rate limits and background tasks."""
