"""What belongs to one person across all their tables: reviews, progress, puzzles and erasure."""
