"""The application without a browser: clock, controls, routes, settings and saved data."""
