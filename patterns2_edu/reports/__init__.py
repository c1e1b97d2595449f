"""What can be taken out of a game: pictures, plots, lab reports, exports and printables."""

import lazy_loader

__getattr__, _, _ = lazy_loader.attach(__name__, ["plots"])  # for `p2.plots`
