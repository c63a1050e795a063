"""What the computer players of the four relatives share (docs/relatives.md)."""
