"""Lazy attributes for results that several threads compute at once."""

import functools
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from functools import cached_property as cached_property
else:

    class cached_property(functools.cached_property):
        """`functools.cached_property` without Python 3.11's lock, which all instances share.

        With that lock, a thread that analyses one photo blocks the threads of all other photos.
        """

        def __get__(self, instance, owner=None):
            if instance is None:
                return self
            return vars(instance).setdefault(self.attrname, self.func(instance))
