"""Each benchmark prints our figures beside a baseline from the same run."""
