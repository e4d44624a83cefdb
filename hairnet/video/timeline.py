"""Repairing a stream's timestamps, which muxers need to be strictly increasing."""

from fractions import Fraction

_MIN_STEP = Fraction(1, 1000)  # seconds; Matroska's resolution
_MAX_JITTER = Fraction(1, 10)  # seconds; a longer step back is a discontinuity
_MAX_GAP = 10  # seconds; FFmpeg's own threshold for a discontinuity in an MPEG stream


class Timeline:
    """Maps the timestamps of one stream to strictly increasing seconds from the start.

    Args:
        start: The container's first timestamp, in seconds.
        allows_gaps: Whether a long step forward is real. In MPEG streams it is a clock reset.
    """

    def __init__(self, start: Fraction, allows_gaps: bool) -> None:
        self._offset = -start
        self._allows_gaps = allows_gaps
        self._previous_time: Fraction | None = None
        self._expected_time = Fraction(0)

    def map_time(self, timestamp: Fraction | None, duration: Fraction) -> Fraction:
        """Return the output time of the next frame or packet. All values are in seconds.

        A missing `timestamp`, or one after a discontinuity, follows the previous `duration`.
        """
        time = self._expected_time if timestamp is None else timestamp + self._offset
        if self._previous_time is not None:
            step = time - self._previous_time
            if step < -_MAX_JITTER or (step > _MAX_GAP and not self._allows_gaps):
                self._offset += self._expected_time - time
                time = self._expected_time
            time = max(time, self._previous_time + min(_MIN_STEP, duration or _MIN_STEP))
        self._previous_time = time
        self._expected_time = time + duration
        return time
