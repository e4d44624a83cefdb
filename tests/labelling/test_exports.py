import io
import json
import shutil
from urllib.parse import unquote
from xml.etree import ElementTree

import cv2
import numpy as np
import pytest
from cvat_sdk.masks import decode_mask
from hypothesis import given, settings
from PIL import ExifTags, Image, ImageCms, PngImagePlugin
from pycocotools.coco import COCO

import hairnet
from hairnet.data.directories import load_mask_samples
from hairnet.data.label_run import open_run
from hairnet.imaging.image_io import read_photo
from hairnet.labelling.exports import export_run
from hairnet.labelling.exports.photo_copies import encode_photo_copy
from hairnet.labelling.exports.yolo import extract_polygons, merge_polygons
from hairnet.labelling.run_lengths import decode_brush_rle
from helpers import HEAD, any_mask, cli, headshot, iou, save, save_turned

SIZE = (160, 128)
UNICODE_STEM = "9.41\u202fAM 山田\u3000می\u200cخ"
STEMS = {
    f"{UNICODE_STEM}.jpg": UNICODE_STEM,
    "a.jpg": "a_jpg",
    "a.png": "a_png",
    "b/<x> & y.jpg": "b/<x> & y",
    "b/images/a.jpg": "b/images/a",
    "rotated.jpg": "rotated",
}


@pytest.fixture(scope="module")
def labelled(tmp_path_factory):
    """A run with clashing stems, a rotated photo, an empty mask and a correction with holes."""
    directory = tmp_path_factory.mktemp("labelled")
    for seed, name in enumerate(STEMS):
        (save_turned if name == "rotated.jpg" else save)(
            headshot(seed), directory / "photos" / name
        )
    save(np.zeros((128, 160, 3), np.uint8), directory / "photos/a.png")
    hairnet.label(directory / "photos", directory / "run")
    mask = np.zeros((128, 160), bool)
    mask[10:100, 20:140] = True
    mask[30:70, 40:90] = False
    mask[45:55, 50:60] = True
    run = open_run(directory / "run")
    run.save_correction(run.get_record("a.jpg"), mask)
    return run, {stem: run.read_mask(run.get_record(name)) for name, stem in STEMS.items()}


def read_stored_size(path):
    """Return the size that a tool sees if it ignores EXIF."""
    with Image.open(path) as image:
        assert image.getexif().get(ExifTags.Base.Orientation, 1) == 1
        return image.size


def fill_polygons(polygons, shape):
    mask = np.zeros(shape, np.uint8)
    for polygon in polygons:
        cv2.fillPoly(mask, [np.int32(polygon)], 1)
    return mask > 0


def read_yolo_masks(path, size):
    rows = [np.array(line.split()[1:], float) for line in path.read_text().splitlines()]
    return [fill_polygons([row.reshape(-1, 2) * size], size[::-1]) for row in rows]


def read_cvat_masks(image):
    masks = []
    for shape in image:
        x, y, width, height = (int(shape.get(key)) for key in ("left", "top", "width", "height"))
        points = [*map(int, shape.get("rle").split(",")), x, y, x + width - 1, y + height - 1]
        size = {f"image_{key}": int(image.get(key)) for key in ("width", "height")}
        masks.append(decode_mask(points, **size))
    return masks


def read_brush_masks(task, size):
    return [decode_brush_rle(r["value"]["rle"], size) for r in task["predictions"][0]["result"]]


def assert_partition(parts, mask):
    assert all(part.any() for part in parts)
    assert np.array_equal(sum(parts, np.zeros(mask.shape, int)), mask)


def list_coco_names(run, directory, **filters):
    export_run(run, "coco", directory / "hair.json", **filters)
    return [image["file_name"] for image in COCO(directory / "hair.json").imgs.values()]


def test_coco_export_is_exact_and_keeps_names(labelled, tmp_path):
    run, masks = labelled
    assert list_coco_names(run, tmp_path)[:-1] == list(STEMS)[:-1]
    coco = COCO(tmp_path / "hair.json")
    for image, mask in zip(coco.imgs.values(), masks.values(), strict=True):
        assert read_stored_size(run.photos / image["file_name"]) == SIZE
        assert (image["width"], image["height"]) == SIZE
        annotations = coco.imgToAnns[image["id"]]
        assert len(annotations) == mask.any()
        assert_partition(list(map(coco.annToMask, annotations)), mask)
        assert sum(annotation["area"] for annotation in annotations) == mask.sum()


def test_coco_export_keeps_user_file_in_copy_directory(labelled, tmp_path):
    path = save(HEAD, tmp_path / "hair_upright/rotated.jpg")
    content = path.read_bytes()
    with pytest.raises(hairnet.HairnetError, match="overwritten"):
        export_run(labelled[0], "coco", tmp_path / "hair.json")
    assert path.read_bytes() == content


def test_yolo_label_is_where_ultralytics_looks_and_is_exact(labelled, tmp_path):
    run, masks = labelled
    export_run(run, "yolo", tmp_path / "out")
    for stem, mask in masks.items():
        (image,) = (tmp_path / "out/images").glob(f"*/{stem.replace('images', 'images_')}.*")
        assert read_stored_size(image) == SIZE
        label = tmp_path / "/labels/".join(image.as_posix().rsplit("/images/", 1))
        assert_partition(read_yolo_masks(label.with_suffix(".txt"), SIZE), mask)


@settings(max_examples=300)
@given(any_mask)
def test_polygons_reproduce_any_mask(mask):
    polygons = extract_polygons(mask)
    assert all(len(polygon) >= 3 for polygon in polygons)
    assert np.array_equal(fill_polygons(polygons, mask.shape), mask)


def test_merged_polygon_adds_only_bridges():
    mask = np.zeros((40, 90), bool)
    mask[5:35, 5:30] = mask[5:35, 40:60] = mask[5:20, 70:85] = True
    merged = fill_polygons([merge_polygons(extract_polygons(mask))], mask.shape)
    assert merged[mask].all()
    assert (merged & ~mask).sum() == 20


def test_cvat_export_is_flat_exact_and_in_frame_order(labelled, tmp_path):
    run, masks = labelled
    export_run(run, "cvat", tmp_path / "out")
    frames = sorted(path.name for path in (tmp_path / "out/images").iterdir())
    images = ElementTree.parse(tmp_path / "out/annotations.xml").findall("image")
    for image, mask in zip(images, masks.values(), strict=True):
        assert frames[int(image.get("id"))] == image.get("name")
        assert read_stored_size(tmp_path / "out/images" / image.get("name")) == SIZE
        assert_partition(read_cvat_masks(image), mask)


def test_label_studio_export_is_exact(labelled, tmp_path):
    run, masks = labelled
    export_run(run, "label-studio", tmp_path / "out")
    tasks = json.loads((tmp_path / "out/tasks.json").read_text())
    for task, mask in zip(tasks, masks.values(), strict=True):
        name = unquote(task["data"]["image"].removeprefix("/data/local-files/?d="))
        assert read_stored_size(tmp_path / "out" / name) == SIZE
        assert_partition(read_brush_masks(task, SIZE), mask)


def test_masks_export_is_exact_and_loads_as_training_data(labelled, tmp_path):
    run, masks = labelled
    export_run(run, "masks", tmp_path / "out", instances=True)
    samples = load_mask_samples(tmp_path / "out")
    for sample, (stem, mask) in zip(samples, masks.items(), strict=True):
        assert sample.mask == tmp_path / "out/masks" / f"{stem}.png"
        assert np.array_equal(Image.open(sample.mask), mask * 255)
        assert np.array_equal(sample.read()[1], mask)


def test_pairs_export_puts_face_beside_hair(labelled, tmp_path):
    assert export_run(labelled[0], "pairs", tmp_path / "out") == 5
    (path,) = (tmp_path / "out").glob("*/rotated.png")
    face, hair = np.hsplit(np.asarray(Image.open(path)), 2)
    assert face.shape == (256, 256, 3)
    assert face[:80].std(axis=(0, 1)).max() == 0 < face[110:170, 100:156].std()
    assert (hair[45:65, 115:140] == 255).all()
    assert not hair[110:170, 110:146].any()


def test_instances_partition_corrected_mask_by_person(tmp_path):
    size = (512, 256)
    save(np.hstack([HEAD, HEAD[:, ::-1]]), tmp_path / "photos/two.png")
    hairnet.label(tmp_path / "photos", tmp_path / "run", faces=False)
    run = open_run(tmp_path / "run")
    mask = run.read_mask(run.get_record("two.png")).copy()
    mask[10:14, 120:130] = mask[10:14, 380:390] = True
    run.save_correction(run.get_record("two.png"), mask)
    result = cli("export", run.folder, "--format", "coco", "--instances", "-o", tmp_path / "a.json")
    assert result.returncode == 0, result.stderr
    for name in ("cvat", "label-studio", "masks", "yolo"):
        export_run(run, name, tmp_path / name, instances=True)
    coco = COCO(tmp_path / "a.json")
    labels = np.asarray(Image.open(tmp_path / "masks/instances/two.png"))
    for parts in (
        list(map(coco.annToMask, coco.anns.values())),
        read_cvat_masks(ElementTree.parse(tmp_path / "cvat/annotations.xml").find("image")),
        read_brush_masks(json.loads((tmp_path / "label-studio/tasks.json").read_text())[0], size),
        [labels == 1, labels == 2],
    ):
        assert_partition(parts, mask)
        assert sorted(part[:, :256].sum() for part in parts) == [0, mask[:, :256].sum()]
    first, second = read_yolo_masks(tmp_path / "yolo/labels/train/two.txt", size)
    assert iou(first | second, mask) > 0.99


def test_filters_select_by_quality_and_correction(labelled, tmp_path):
    run = labelled[0]
    worst, *_ = run.query_records()
    assert set(list_coco_names(run, tmp_path, min_quality=1)) - {"a.png"} == {"a.jpg"}
    assert list_coco_names(run, tmp_path, corrected_only=True) == ["a.jpg"]
    for filters in ({"worst_count": 1}, {"max_quality": worst.quality}):
        (name,) = list_coco_names(run, tmp_path, **filters)
        assert name.endswith(worst.path)
    with pytest.raises(hairnet.RunError, match="no corrected mask"):
        list_coco_names(run, tmp_path, corrected_only=True, max_quality=0.5)


@pytest.mark.parametrize(
    ("name", "options"),
    [
        ("a.jpg", {"comment": "Secret", "xmp": b"Secret", "restart_marker_rows": 1}),
        ("a.jpeg", {"progressive": True}),
        ("a.jpg", {"format": "MPO", "save_all": True, "append_images": [Image.fromarray(HEAD)]}),
        ("a.png", {}),
        ("a.webp", {}),
    ],
)
def test_photo_copy_keeps_pixels_and_drops_metadata(tmp_path, name, options):
    exif = Image.Exif()
    exif[ExifTags.Base.Artist] = "Secret"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSMapDatum: "Secret"}
    text = PngImagePlugin.PngInfo()
    text.add_text("Location", "Secret")
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    path = save(HEAD, tmp_path / name, exif=exif, pnginfo=text, icc_profile=profile, **options)
    assert b"Secret" in path.read_bytes()
    path.write_bytes(path.read_bytes() + b"an appended video, with its Secret")
    content, _ = encode_photo_copy(path)
    assert b"Secret" not in content
    if name != "a.webp":  # which is recompressed
        assert np.array_equal(read_photo(content), read_photo(path))
        assert Image.open(io.BytesIO(content)).info["icc_profile"] == profile


def test_export_rejects_stale_mask(photos, run, tmp_path):
    hairnet.label(photos, run, faces=False)
    save(headshot(9), photos / "002.jpg")
    with pytest.raises(hairnet.HairnetError, match=r"002\.jpg has changed"):
        export_run(open_run(run), "yolo", tmp_path / "out")


def test_export_overwrites_no_input(labelled):
    run = labelled[0]
    for format_name, path in (("yolo", run.photos), ("coco", run.folder / "run.json")):
        with pytest.raises(hairnet.HairnetError, match="-o"):
            export_run(run, format_name, path)


def test_export_among_photos_keeps_hidden_files_and_is_not_labelled(photos, run):
    hairnet.label(photos, run, faces=False)
    (photos / "masks export").mkdir()
    for name in (".DS_Store", "Thumbs.db"):
        shutil.copyfile(run / "run.json", photos / "masks export" / name)
    export_run(open_run(run), "masks", photos / "masks export")
    export_run(open_run(run), "yolo", photos / "yolo")
    names = {path.name for path in (photos / "masks export").iterdir()}
    assert names == {".DS_Store", "Thumbs.db", ".hairnet-export", "images", "masks"}
    assert hairnet.label(photos, run, faces=False).photos == 4
