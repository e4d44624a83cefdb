"""One offline page of a run's mask overlays, the worst first."""

import base64
import io
from html import escape
from pathlib import Path
from string import Template

import cv2
from PIL import Image

from hairnet.core.concurrency import map_in_threads
from hairnet.core.errors import HairnetError
from hairnet.core.filesystem import write_file
from hairnet.core.text import decode_file_name
from hairnet.data.label_run import LabelRun
from hairnet.imaging.masks import resize_mask
from hairnet.imaging.transforms import get_image_size, limit_image_size
from hairnet.jobs.record import PhotoRecord
from hairnet.visualisation.overlays import overlay_mask

_THUMBNAIL_SIZE = 240
_TEMPLATE_PATH = Path(__file__).with_name("review.html")


def write_review_page(run: LabelRun, output_path: Path, limit: int = 500) -> None:
    """Write the page, with the `limit` worst photos. Failed photos come first, corrected last."""
    if output_path.suffix.lower() not in (".html", ".htm"):
        raise HairnetError(f"{output_path}: the name must end in .html")
    state_counts = run.count_review_states()
    records = run.query_records(("error",), limit=limit)
    records += run.query_records(limit=limit - len(records))
    page = Template(_TEMPLATE_PATH.read_text(encoding="utf-8")).substitute(
        name=escape(decode_file_name(run.folder.resolve().name)),
        shown=f"{len(records):,}",
        total=f"{sum(state_counts.values()):,}",
        failed=f"{state_counts.get('error', 0):,}",
        cards="\n".join(map_in_threads(lambda record: _render_card(run, record), records)),
    )
    write_file(output_path, page)


def _render_card(run: LabelRun, record: PhotoRecord) -> str:
    image_tag = ""
    summary = record.error or ""
    if record.status != "error":
        try:
            record = run.refresh_record(record)
            image_tag = _render_overlay(run, record)
            summary = _summarise_record(record)
        except HairnetError as error:
            summary = str(error)
    caption = f"<b>{escape(decode_file_name(summary))}</b>{escape(record.text)}"
    css_class = "mask" if image_tag else "failed"
    return f'<figure class="{css_class}">{image_tag}<figcaption>{caption}</figcaption></figure>'


def _summarise_record(record: PhotoRecord) -> str:
    is_reviewed = record.review_state != "unreviewed"
    parts = [
        record.review_state if is_reviewed else f"quality {record.quality:.2f}",
        f"hair {record.hair_share:.1%}",
    ]
    if record.status == "no_face":
        parts.append("no face")
    return " · ".join(parts)


def _render_overlay(run: LabelRun, record: PhotoRecord) -> str:
    """Return the photo beside its overlay, as an inline image."""
    thumbnail = limit_image_size(run.read_photo(record), _THUMBNAIL_SIZE)
    mask = resize_mask(run.read_mask(record), get_image_size(thumbnail))
    pair = cv2.hconcat([thumbnail, overlay_mask(thumbnail, mask)])
    jpeg = io.BytesIO()
    Image.fromarray(pair).save(jpeg, "JPEG", quality=80)
    data_url = "data:image/jpeg;base64," + base64.b64encode(jpeg.getvalue()).decode()
    return f'<img alt="The photo, and its hair mask" src="{data_url}">'
