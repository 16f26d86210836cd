"""Chalkdeck: teaching widgets for two tabletop games.

`__init__.pyi` lists the public names. They load on first use, so that importing a game imports no
widget library.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
