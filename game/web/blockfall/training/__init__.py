"""Training on the page: the overview, and the screen that plays any exercise."""
