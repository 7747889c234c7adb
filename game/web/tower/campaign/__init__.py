"""The list of Tower Stack's levels. Fetched only when first opened."""
