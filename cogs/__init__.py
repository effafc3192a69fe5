"""Commands and buttons. Every module here is loaded at start."""
