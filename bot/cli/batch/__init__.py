"""`make10 solve`, `check` and `deal`, for scripts, data sets and worksheets. They need only the solver."""
