"""The DOM adapter: the only code that touches the browser."""
