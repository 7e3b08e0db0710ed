"""Each table of docs/figures.md is one function, from a `Plan` to a `Table`."""
