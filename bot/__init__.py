"""The Dicehall application."""
