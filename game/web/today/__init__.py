"""The calendar of daily challenges. Fetched only when first opened."""
