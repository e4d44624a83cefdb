"""Label Studio: `tasks.json` with brush predictions, `config.xml` and `images/`."""

import json
from dataclasses import replace
from typing import Any
from urllib.parse import quote

from hairnet.core.filesystem import write_file
from hairnet.jobs.record import PhotoRecord
from hairnet.labelling.exports.context import ExportContext
from hairnet.labelling.run_lengths import encode_brush_rle
from hairnet.segmentation.instances import HairInstance

MODEL_VERSION_PREFIX = "hairnet-"
_LABELLING_CONFIG = """<View>
  <Image name="image" value="$image" zoom="true"/>
  <BrushLabels name="tag" toName="image"><Label value="hair"/></BrushLabels>
</View>
"""


def write_label_studio(export: ExportContext) -> int:
    """Write a task for each photo, served as a local file. Return the number of photos."""
    stems = export.assign_stems()
    with export.create_output_directory() as directory:

        def write_photo(record: PhotoRecord) -> str:
            name = export.copy_photo(record, directory / "images", stems[record.path])
            instances = export.read_annotations(record)
            prediction = {
                "model_version": MODEL_VERSION_PREFIX + (record.model_hash or "")[:12],
                "score": record.quality,
                "result": [_describe_brush(*pair) for pair in enumerate(instances)],
            }
            data = {"image": f"/data/local-files/?d=images/{quote(name)}"}
            return json.dumps({"data": data, "predictions": [prediction]}, separators=(",", ":"))

        tasks = ",\n".join(export.map_records(write_photo))
        write_file(directory / "tasks.json", f"[{tasks}]\n")
        write_file(directory / "config.xml", _LABELLING_CONFIG)
    return len(export.records)


def _describe_brush(index: int, instance: HairInstance) -> dict[str, Any]:
    width, height = instance.size
    mask = replace(instance).mask  # of a copy, so that `instance` caches no full-size array
    return {
        "id": f"hair{index}",
        "type": "brushlabels",
        "from_name": "tag",
        "to_name": "image",
        "original_width": width,
        "original_height": height,
        "image_rotation": 0,
        "value": {"format": "rle", "rle": encode_brush_rle(mask), "brushlabels": ["hair"]},
    }
