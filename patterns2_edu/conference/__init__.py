"""The conference: our own variant, in which labs publish papers and test each other's."""
