"""The stored result of one photo in a label run or gallery."""

import os
import zlib
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from hairnet.core.text import decode_file_name
from hairnet.imaging.transforms import Box, Size

ReviewStatus: TypeAlias = Literal["accepted", "rejected"]
ReviewState: TypeAlias = Literal["unreviewed", "accepted", "corrected", "rejected", "error"]


@dataclass
class PhotoRecord:
    """One photo's result. The journal stores the attributes as JSON keys.

    Attributes:
        path: The POSIX path from the photo directory.
        status: `no_face` if face detection ran and found none; `error` if the photo failed. A
            failed photo keeps its other attributes, so its correction outlives the failure.
        error: The cause of the failure.
        file_size: The photo's size in bytes.
        width: The width of the upright photo.
        height: The height of the upright photo.
        face_box: The largest face, in pixels of the upright photo.
        anchors: Its two eye centres and its mouth centre, each (x, y).
        bystanders: The boxes of the other faces.
        hair_share: The fraction of the photo that the mask covers.
        hair_colour: The median colour under the mask, as `#rrggbb`.
        quality: The estimated IoU of the mask, or 1 if it is corrected.
        corrected: Whether a person changed the mask's pixels.
        review_status: A person's verdict on the current mask.
        model_hash: The model that predicted the mask, or None if that is unknown.
        model_quality: The quality of the model's mask, while a correction replaces it.
        model_mask_digests: The pixel hash of each mask that a model wrote, the latest last.
        mask_digest: The pixel hash of the current mask.
        mask_name: The mask's path from `masks/`, if it is not `path` + `.png`.
        history_id: The directory under `corrections/` that holds this photo's reviews.
        file_signature: The photo file's size and timestamps when it was last read.
        file_digest: The hash of the photo file's bytes.
        fingerprint: A thumbnail that identifies the photo in any encoding.
        pixels_crc: Run format 1 only: the CRC-32 of the photo at the network's input size.
        mask_crc: Run format 1 only: the CRC-32 of the mask file that the model wrote.
        points: Galleries only: the keypoints of the largest face.
    """

    path: str
    status: Literal["ok", "no_face", "error"] = "ok"
    error: str | None = None
    file_size: int | None = None
    width: int | None = None
    height: int | None = None
    face_box: Box | None = None
    anchors: list[list[float]] | None = None
    bystanders: list[Box] = field(default_factory=list)
    hair_share: float | None = None
    hair_colour: str | None = None
    quality: float | None = None
    corrected: bool = False
    review_status: ReviewStatus | None = None
    model_hash: str | None = None
    model_quality: float | None = None
    model_mask_digests: list[str] = field(default_factory=list)
    mask_digest: str | None = None
    mask_name: str | None = None
    history_id: str | None = None
    file_signature: str | None = None
    file_digest: str | None = None
    fingerprint: str | None = None
    pixels_crc: int | None = None
    mask_crc: int | None = None
    points: list[list[float]] | None = None

    @property
    def size(self) -> Size:
        """The upright photo's width and height, or zeros if it could not be read."""
        return self.width or 0, self.height or 0

    @property
    def text(self) -> str:
        """The path as valid Unicode, whatever bytes the file system allowed in it."""
        return decode_file_name(self.path)

    @property
    def held_out(self) -> bool:
        """Whether the photo is in the validation split: a tenth of all paths, chosen by hash."""
        return zlib.crc32(os.fsencode(self.path)) % 10 == 0

    @property
    def is_reviewed(self) -> bool:
        """Whether a person corrected, accepted or rejected the mask."""
        return self.corrected or self.review_status is not None

    @property
    def is_verified(self) -> bool:
        """Whether a person corrected or accepted the mask, and has not rejected it."""
        return self.is_reviewed and self.review_status != "rejected"

    @property
    def review_state(self) -> ReviewState:
        """The one state that queries filter on. The journal computes the same in SQL."""
        if self.status == "error":
            return "error"
        if self.corrected and self.review_status != "rejected":
            return "corrected"
        return self.review_status or "unreviewed"

    def to_dict(self) -> dict[str, object]:
        """Return the attributes that are set, as the constructor takes them."""
        return {
            key: value
            for key, value in vars(self).items()
            if value is not None and (value or not isinstance(value, list))
        }


def get_file_signature(path: str | os.PathLike[str], include_ctime: bool = True) -> str:
    """Return a file's size and timestamps, or "" if `path` cannot be reached.

    `include_ctime` adds the inode's change time, which exposes a write that preserves both the
    size and the modification time.
    """
    try:
        status = os.stat(path)
    except OSError:
        return ""
    signature = f"{status.st_size}:{status.st_mtime_ns}"
    return f"{signature}:{status.st_ctime_ns}" if include_ctime else signature


def parse_signature_size(signature: str) -> int:
    """Return the file size in a `signature`, or 0 for a file that was missing."""
    return int(signature.partition(":")[0] or 0)
