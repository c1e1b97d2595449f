"""Pictures of games that need no browser and no kernel."""

import lazy_loader

__getattr__, _, _ = lazy_loader.attach(__name__, ["plots"])  # for `p2.plots`
