"""The Jupyter face of the kit: widgets, `p2.lesson`, `p2.debrief`, and copying the notebooks."""
