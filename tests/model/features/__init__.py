"""A module for each feature: what people can do with it, and the ledger's lines for that."""

from importlib import import_module
from pkgutil import iter_modules

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
