"""Where a friend's challenge lands. Fetched only when first opened."""
