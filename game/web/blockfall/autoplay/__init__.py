"""Watch the coach play. Fetched only when first opened."""
