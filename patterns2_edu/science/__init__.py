"""A computer scientist that explains itself. It knows only what a sheet's view holds.

`families/` lists the rules that it can think of, `library.py` weighs them, `model.py` applies
Bayes's rule, and `belief.py` puts the result in words. Only the first three need NumPy, which is
loaded when a belief is first asked for.
"""

import lazy_loader

__getattr__, _, _ = lazy_loader.attach(__name__, ["scientists"])  # for `p2.scientists`
