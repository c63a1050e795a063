"""The translator, and a folder of Fluent catalogues for each language."""
