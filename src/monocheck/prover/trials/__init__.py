"""The states on which the model must predict the real program, before its bound is believed."""
