"""The illustrations. Each is a function that draws with a `Pen` in a square of 100 units."""
