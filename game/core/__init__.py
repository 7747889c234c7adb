"""What every engine shares: the base class, the random numbers, the cut and the errors."""
