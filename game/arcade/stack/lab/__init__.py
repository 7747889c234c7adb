"""The lab: the solver's questions, words and plots."""
