"""Building, testing and measuring Stackade. Not installed with it."""
