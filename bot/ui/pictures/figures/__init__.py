"""The characters. Each stands on (0, 0), faces right, and wears its seat's colour and shape."""
