"""What the games share: the base class, random numbers, the cut, sliced work, errors."""
