"""CVAT for images 1.1: `annotations.xml` beside `images/`."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from hairnet.core.filesystem import write_file
from hairnet.jobs.record import PhotoRecord
from hairnet.labelling.exports.context import ExportContext
from hairnet.labelling.run_lengths import compute_run_lengths


def write_cvat(export: ExportContext) -> int:
    """Write exact masks, run-length coded inside their boxes. Return the number of photos.

    CVAT drops the directories of uploaded files, and takes `id` as the frame index when a name
    matches no frame. So `images/` is flat, and the ids follow CVAT's lexicographical order.
    """
    root = Element("annotations")
    SubElement(root, "version").text = "1.1"
    task = SubElement(SubElement(root, "meta"), "task")
    SubElement(task, "size").text = str(len(export.records))
    SubElement(task, "mode").text = "annotation"
    label = SubElement(SubElement(task, "labels"), "label")
    SubElement(label, "name").text = "hair"
    SubElement(label, "attributes")
    stems = export.assign_stems("flat")
    with export.create_output_directory() as directory:

        def write_photo(record: PhotoRecord) -> Element:
            name = export.copy_photo(record, directory / "images", stems[record.path])
            image = Element("image", name=name, width=str(record.width), height=str(record.height))
            for instance in export.read_annotations(record):
                left, top, right, bottom = instance.box
                attributes = {
                    "label": "hair",
                    "source": "manual" if record.corrected else "auto",
                    "occluded": 0,
                    "z_order": 0,
                    "left": left,
                    "top": top,
                    "width": right - left,
                    "height": bottom - top,
                    "rle": ", ".join(map(str, compute_run_lengths(instance.cropped_mask))),
                }
                SubElement(image, "mask", {key: str(value) for key, value in attributes.items()})
            return image

        images = sorted(export.map_records(write_photo), key=lambda image: image.attrib["name"])
        for frame_index, image in enumerate(images):
            image.set("id", str(frame_index))
        root.extend(images)
        indent(root)
        write_file(directory / "annotations.xml", tostring(root, "utf-8", xml_declaration=True))
    return len(images)
