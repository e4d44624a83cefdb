import json
import shutil
import zipfile

import numpy as np
import pytest
from cvat_sdk.masks import encode_mask
from pycocotools import mask as coco_mask

import hairnet
from hairnet.data.label_run import open_run
from hairnet.labelling.exports import export_run
from hairnet.labelling.imports import annotations, import_annotations
from hairnet.labelling.run_lengths import encode_brush_rle
from helpers import assert_one_line, cli, headshot, rows_of, save, save_turned

FORMATS = ["coco", "cvat", "label-studio", "masks"]
NAMES = ["a.jpg", "a.png", "b.jpg", "images/b.jpg", "x/c+d #1 %20&é.jpg", "x/rotated.jpg", "z.bmp"]
CORNERS = [20, 8, 100, 8, 100, 64, 20, 64]
RECTANGLE = np.zeros((128, 160), bool)
RECTANGLE[8:64, 20:100] = True


@pytest.fixture(scope="module")
def template_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("imports")
    for seed, name in enumerate(NAMES):
        (save_turned if "rotated" in name else save)(headshot(seed), directory / "photos" / name)
    hairnet.label(directory / "photos", directory / "run", faces=False)
    return directory


@pytest.fixture
def label_run(template_directory, tmp_path):
    return open_run(shutil.copytree(template_directory / "run", tmp_path / "run"))


def read_masks(run):
    return {record.path: run.read_mask(record).tobytes() for record in run.iter_records()}


def list_corrected(run):
    return [record.path for record in run.iter_records() if record.corrected]


def export_format(run, format_name, directory, **options):
    path = directory / ("hair.json" if format_name == "coco" else "export")
    export_run(run, format_name, path, **options)
    return path


def write_coco(path, segmentations, encoding="utf-8", category="hair"):
    """Write one annotation for each name, and another class that covers the first image."""
    document = {
        "images": [
            {"id": index, "file_name": name, "width": 160, "height": 128}
            for index, name in enumerate(segmentations)
        ],
        "categories": [{"id": 7, "name": category}, {"id": 1, "name": "face"}],
        "annotations": [
            {"image_id": 0, "category_id": 1, "segmentation": [[0, 0, 160, 0, 160, 128]]},
            *(
                {"image_id": index, "category_id": 7, "segmentation": segmentation}
                for index, segmentation in enumerate(segmentations.values())
            ),
        ],
    }
    path.write_text(json.dumps(document), encoding)
    return path


def assert_rectangles(run, names):
    assert list_corrected(run) == names
    assert all(read_masks(run)[name] == RECTANGLE.tobytes() for name in names)


@pytest.mark.parametrize("format_name", FORMATS)
def test_round_trip_is_exact(template_directory, label_run, tmp_path, format_name):
    source_run = open_run(shutil.copytree(template_directory / "run", tmp_path / "source"))
    masks = np.random.default_rng(0).random((6, 128, 160)) < 0.3
    masks[3:] = np.zeros_like(RECTANGLE), np.ones_like(RECTANGLE), ~RECTANGLE
    for name, mask in zip(NAMES[1:], masks, strict=True):
        source_run.save_correction(source_run.get_record(name), mask)
    source = export_format(source_run, format_name, tmp_path)
    summary = import_annotations(label_run, source, format_name)
    assert (summary.corrected, summary.unchanged, summary.skipped) == (6, 1, [])
    assert summary.emptied == [NAMES[4]]
    assert read_masks(label_run) == read_masks(source_run)
    assert [name for name, row in rows_of(label_run.folder).items() if row["corrected"]] == NAMES[
        1:
    ]
    assert import_annotations(label_run, source, format_name).corrected == 0


@pytest.mark.parametrize("format_name", FORMATS)
def test_unedited_export_does_not_replace_newer_correction(label_run, tmp_path, format_name):
    source = export_format(label_run, format_name, tmp_path, instances=format_name == "cvat")
    label_run.save_correction(label_run.get_record("b.jpg"), RECTANGLE)
    assert import_annotations(label_run, source, format_name).unchanged == len(NAMES)
    assert_rectangles(label_run, ["b.jpg"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_coco_import_reads_polygons_and_both_rle_forms(label_run, tmp_path, encoding):
    counts = coco_mask.encode(np.asfortranarray(RECTANGLE, np.uint8))["counts"].decode()
    segmentations = {
        "a.jpg": [[20, 8, 60, 8, 60, 64, 20, 64], [50, 8, 100, 8, 100, 64, 50, 64]],
        "a.png": {"size": [128, 160], "counts": counts},
        "b.jpg": {"size": [128, 160], "counts": [20 * 128 + 8, *[56, 72] * 79, 56, 60 * 128 + 64]},
    }
    source = write_coco(tmp_path / "a.json", segmentations, encoding, "Hair")
    import_annotations(label_run, source, "coco")
    assert_rectangles(label_run, list(segmentations))


def test_cvat_import_reads_archive_by_name_not_id(label_run, tmp_path):
    rle = ", ".join(map(str, encode_mask(RECTANGLE)[:-4]))
    with zipfile.ZipFile(tmp_path / "job.zip", "w") as archive:
        archive.writestr("__MACOSX/._annotations.xml", "junk")
        archive.writestr(
            "annotations.xml",
            f"""<annotations>
            <image id="0" name="rotated.jpg" width="160" height="128">
              <polygon label="hair" points="20.00,8.00;100.00,8.00;100.00,64.00;20.00,64.00"/>
              <box label="face" xtl="1" ytl="1" xbr="9" ybr="9"/><tag label="hair"/>
            </image>
            <image id="1" name="images__b.jpg" width="160" height="128">
              <mask label="hair" rle="{rle}" left="20" top="8" width="80" height="56"/>
            </image>
            <image id="2" name="gone.jpg" width="160" height="128"/>
            </annotations>""",
        )
    summary = import_annotations(label_run, tmp_path / "job.zip", "cvat")
    assert [entry["name"] for entry in summary.skipped] == ["gone.jpg"]
    assert_rectangles(label_run, ["images/b.jpg", "x/rotated.jpg"])


def test_label_studio_import_takes_latest_submitted_annotation(label_run, tmp_path):
    def make_result(result_type, **value):
        size = {"original_width": 160, "original_height": 128}
        return {"id": "r", "type": result_type, "value": value, **size}

    def make_task(url, *annotations):
        return {"data": {"image": url}, "annotations": list(annotations), "predictions": [3]}

    points = (np.reshape(CORNERS, (4, 2)) / (1.6, 1.28)).tolist()
    polygon = make_result("polygonlabels", points=points, polygonlabels=["hair"])
    face = make_result("polygonlabels", points=[[0, 0], [99, 0], [0, 99]], polygonlabels=["face"])
    brush = make_result("brush", rle=encode_brush_rle(RECTANGLE))
    tasks = [
        make_task(
            "/data/upload/3/0a1b2c3d-rotated.jpg",
            {"result": [polygon, face], "updated_at": "2026-02-01T00:00:00Z"},
            {"result": [], "updated_at": "2026-01-01T00:00:00Z"},
        ),
        make_task(
            "s3://bucket/set/a.jpg", {"result": [brush, make_result("labels", labels=["hair"])]}
        ),
        make_task("/data/local-files/?d=images/a.png", {"result": [], "was_cancelled": True}),
        make_task("/data/local-files/?d=images/z.png"),
    ]
    (tmp_path / "tasks.json").write_text(json.dumps(tasks))
    assert not import_annotations(label_run, tmp_path / "tasks.json", "label-studio").skipped
    assert_rectangles(label_run, ["a.jpg", "x/rotated.jpg"])


def test_masks_import_names_each_skipped_file_and_imports_the_rest(label_run, tmp_path):
    for name in ("a.jpg.png", "x/rotated.png", "z_mask.png", "a.png", "stranger.png"):
        save(RECTANGLE, tmp_path / "masks" / name)
    save(RECTANGLE[1:], tmp_path / "masks/b.png")
    result = cli("import", label_run.folder, tmp_path / "masks", "--format", "masks", "--json")
    assert result.returncode == 1
    reasons = {entry["name"]: entry["reason"] for entry in json.loads(result.stdout)["skipped"]}
    assert list(reasons) == ["a.png", "b.png", "stranger.png"]
    assert "a.jpg or a.png" in reasons["a.png"]
    assert "stranger.png: matches no photo" in result.stderr
    assert_rectangles(label_run, ["a.jpg", "x/rotated.jpg", "z.bmp"])


@pytest.mark.parametrize(
    ("segmentation", "expected"),
    [
        ([], "no segmentation"),
        ({"size": [128, 160], "counts": "12"}, "do not cover"),
        ({"size": [160, 128], "counts": [160 * 128]}, "size"),
        ({"size": [128, 160]}, "'counts' is missing"),
        ([[0, 0, 1e12, 0, 5, 5]], "outside"),
        ([[0, 0, float("nan"), 0, 5, 5]], "outside"),
        ([[0, 0, 5]], "malformed"),
    ],
)
def test_faulty_annotation_is_skipped(label_run, tmp_path, segmentation, expected):
    source = write_coco(tmp_path / "a.json", {"a.jpg": segmentation, "b.jpg": [CORNERS]})
    (entry,) = import_annotations(label_run, source, "coco").skipped
    assert expected in entry["reason"]
    assert_rectangles(label_run, ["b.jpg"])


def test_source_without_hair_label_changes_nothing(label_run, tmp_path):
    source = write_coco(tmp_path / "a.json", {"a.jpg": [CORNERS]}, category="Haare")
    assert_one_line(cli("import", label_run.folder, source, "--format", "coco"), "--label", "Haare")
    assert not list_corrected(label_run)
    import_annotations(label_run, source, "coco", "Haare")
    assert_rectangles(label_run, ["a.jpg"])


@pytest.mark.parametrize("format_name", FORMATS)
def test_unparsable_source_raises_data_error(label_run, tmp_path, format_name):
    for content in (b"", b"[]", b"{}", b"3", b'[{"image": "a.jpg"}]', b"<a>", b"\xff\x00\xfe"):
        for name in ("source.json", "source.zip"):
            (tmp_path / name).write_bytes(content)
            with pytest.raises(hairnet.DataError, match=name):
                import_annotations(label_run, tmp_path / name, format_name)


def test_document_over_size_limit_is_refused(label_run, tmp_path, monkeypatch):
    monkeypatch.setattr(annotations, "MAX_DOCUMENT_BYTES", 10)
    with pytest.raises(hairnet.DataError, match="in parts"):
        import_annotations(label_run, write_coco(tmp_path / "a.json", {}), "coco")
