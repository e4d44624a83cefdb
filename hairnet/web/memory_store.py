"""Objects that clients refer to between requests, kept in memory for a limited time."""

import secrets
import threading
from typing import Generic, TypeVar

from cachetools import TTLCache
from fastapi import HTTPException

T = TypeVar("T")


class MemoryStore(Generic[T]):
    """A thread-safe LRU cache with unguessable keys.

    Args:
        noun: What error messages call an entry.
        capacity: The maximum total cost of the entries.
        idle_timeout: The seconds after its last use at which an entry expires.
    """

    def __init__(self, noun: str, capacity: int, idle_timeout: float) -> None:
        self._noun = noun
        self._capacity = capacity
        self._lock = threading.Lock()
        self._entries: TTLCache[str, tuple[T, int]] = TTLCache(
            capacity, idle_timeout, getsizeof=lambda entry: entry[1]
        )

    def add_entry(self, value: T, cost: int = 1) -> str:
        """Store `value`, evicting the least recently used entries as needed, and return its id."""
        key = secrets.token_urlsafe(16)
        with self._lock:
            self._entries[key] = value, min(cost, self._capacity)
        return key

    def get_entry(self, key: str) -> T:
        """Return an entry and restart its timeout, or raise 404."""
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                raise HTTPException(404, f"the {self._noun} has expired: send it again")
            self._entries[key] = entry
        return entry[0]

    def remove_entry(self, key: str) -> None:
        """Remove an entry, if it is there."""
        with self._lock:
            self._entries.pop(key, None)

    def remove_expired_entries(self) -> None:
        """Free the expired entries, which the cache otherwise does only when it is written."""
        with self._lock:
            self._entries.expire()
