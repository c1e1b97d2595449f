"""Sid Sackson's Patterns II, for teaching the scientific method.

>>> import patterns2_edu as p2
>>> sheet = p2.play(1)
>>> sheet.query("A1")
{'A1': 'circle'}
"""

import sys
from importlib import import_module

import lazy_loader

# The public names are listed in __init__.pyi. Each is imported when it is first used.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

if "IPython" in sys.modules and (_shell := sys.modules["IPython"].get_ipython()):
    import_module(".notebook.display_hooks", __name__).register(_shell)
