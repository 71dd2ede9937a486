"""Computer players and hints: the solver's grids, turned into moves that a person could type."""
