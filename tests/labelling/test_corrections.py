import os
import unicodedata

import numpy as np
import pytest
from PIL import Image

import hairnet
from hairnet.core.errors import DataError, RunError
from hairnet.core.filesystem import lock_directory
from hairnet.data.label_run import open_run
from hairnet.imaging.masks import encode_mask, read_mask
from hairnet.labelling.table import refresh_table
from hairnet.models.registry import load_model
from helpers import assert_one_line, cli, headshot, masks_of, rows_of, save

EDIT = np.tri(128, 160, dtype=bool)
SECOND_EDIT = np.tri(128, 160, -20, dtype=bool)


@pytest.fixture
def label(photos, run):
    """Labels the photos once, and returns a function that labels them again."""

    def label_photos(**options):
        return hairnet.label(photos, run, faces=False, workers=1, **options)

    label_photos()
    return label_photos


def get_states(run):
    return {record.path: record.review_state for record in open_run(run).iter_records()}


def read_corrections(run):
    opened = open_run(run)
    records = opened.iter_labelled_records(corrected_only=True)
    return {record.path: opened.read_mask(record) for record in records}


def assert_corrections(run, expected):
    np.testing.assert_equal(read_corrections(run), expected)


def save_correction(run, path, mask):
    opened = open_run(run)
    return opened.save_correction(opened.get_record(path), mask)


def set_review_status(run, path, status):
    opened = open_run(run)
    return opened.set_review_status(opened.get_record(path), status)


def is_archived(run, mask):
    return any(np.array_equal(read_mask(path), mask) for path in run.glob("corrections/*/*.png"))


def resave_photo(source, target, **options):
    pixels = np.array(Image.open(source))
    source.unlink()
    save(pixels, target, **options)


def test_edit_counts_before_and_after_label(label, run):
    content = save(EDIT, run / "masks/000.jpg.png").read_bytes()
    assert_corrections(run, {"000.jpg": EDIT})
    summary = label()
    assert (summary.labelled, summary.corrected) == (0, 1)
    row = rows_of(run)["000.jpg"]
    assert (row["corrected"], row["quality"], row["hair_share"]) == (True, 1, EDIT.mean())
    assert row["model_hash"] == load_model("fast").hash
    assert masks_of(run)["000.jpg.png"] == content


def test_resaved_mask_with_same_pixels_is_no_correction(label, photos, run):
    rows = rows_of(run)
    for name in ("000.jpg", "001.jpg"):
        mask_path = run / f"masks/{name}.png"
        Image.open(mask_path).convert("RGBA").save(mask_path)
    assert_corrections(run, {})
    save(headshot(9), photos / "001.jpg")
    assert label().set_aside == 0
    assert rows_of(run)["000.jpg"] == rows["000.jpg"]
    (run / "journal.sqlite").unlink()
    assert label().corrected == 0


@pytest.mark.parametrize("is_synced", [False, True])
@pytest.mark.parametrize(
    ("new_name", "quality"),
    [("000.jpg", 60), ("kept/000.jpg", None), ("000.JPG", None), ("other.webp", 80)],
)
def test_correction_follows_renamed_or_resaved_photo(
    label, photos, run, is_synced, new_name, quality
):
    save(EDIT, run / "masks/000.jpg.png")
    if is_synced:
        label()
    (photos / "kept").mkdir()
    if quality:
        resave_photo(photos / "000.jpg", photos / new_name, quality=quality)
    else:
        (photos / "000.jpg").rename(photos / new_name)
    summary = label()
    assert (summary.orphaned, summary.set_aside, summary.unused_files) == (0, 0, 0)
    assert_corrections(run, {new_name: EDIT})
    assert rows_of(run)[new_name]["hair_share"] == EDIT.mean()


def test_corrections_follow_swapped_photos(label, photos, run):
    save(EDIT, run / "masks/000.jpg.png")
    save_correction(run, "001.jpg", SECOND_EDIT)
    for source, target in (("000", "swap"), ("001", "000"), ("swap", "001")):
        (photos / f"{source}.jpg").rename(photos / f"{target}.jpg")
    summary = label()
    assert (summary.reattached, summary.set_aside, summary.orphaned) == (2, 0, 0)
    assert_corrections(run, {"001.jpg": EDIT, "000.jpg": SECOND_EDIT})


def test_latest_correction_follows_photo_back_to_its_first_name(label, photos, run):
    save_correction(run, "000.jpg", EDIT)
    (photos / "000.jpg").rename(photos / "b.jpg")
    label()
    save(SECOND_EDIT, run / "masks/b.jpg.png")
    (photos / "b.jpg").rename(photos / "000.jpg")
    assert label().orphaned == 0
    assert_corrections(run, {"000.jpg": SECOND_EDIT})


def test_mask_renamed_with_its_photo_leaves_no_orphan(label, photos, run):
    save_correction(run, "000.jpg", EDIT)
    (photos / "000.jpg").rename(photos / "b.jpg")
    (run / "masks/000.jpg.png").rename(run / "masks/b.jpg.png")
    assert label().orphaned == 0
    assert_corrections(run, {"b.jpg": EDIT})


def test_orphaned_correction_is_named_and_waits_for_its_photo(label, photos, run, caplog):
    save(EDIT, run / "masks/000.jpg.png")
    removed_path = (photos / "000.jpg").rename(photos.parent / "removed.jpg")
    assert label().orphaned == 1
    assert "the correction of 000.jpg matches no photo" in caplog.text
    assert_corrections(run, {})
    removed_path.rename(photos / "back.jpg")
    assert label().orphaned == 0
    assert_corrections(run, {"back.jpg": EDIT})


def test_correction_outlives_unreadable_photo(label, photos, run):
    save(EDIT, run / "masks/000.jpg.png")
    content = (photos / "000.jpg").read_bytes()
    (photos / "000.jpg").write_bytes(content[:1500])
    assert label().failed == 1
    assert rows_of(run)["000.jpg"]["quality"] is None
    (photos / "000.jpg").write_bytes(content)
    assert label().failed == 0
    assert_corrections(run, {"000.jpg": EDIT})


def test_reviews_survive_lost_journal_and_rename(label, photos, run):
    save_correction(run, "000.jpg", EDIT)
    set_review_status(run, "001.jpg", "accepted")
    set_review_status(run, "002.jpg", "rejected")
    save(SECOND_EDIT, run / "masks/003.jpg.png")
    (run / "journal.sqlite").unlink()
    (photos / "000.jpg").rename(photos / "b.jpg")
    label()
    assert get_states(run) == {
        "001.jpg": "accepted",
        "002.jpg": "rejected",
        "003.jpg": "corrected",
        "b.jpg": "corrected",
    }
    assert_corrections(run, {"b.jpg": EDIT, "003.jpg": SECOND_EDIT})


@pytest.mark.parametrize("loses_journal", [False, True])
@pytest.mark.parametrize("replacement", [headshot(9), headshot(0)[::-1, ::-1]])
def test_replaced_photo_never_keeps_its_mask(photos, run, replacement, loses_journal):
    path = save(headshot(0), photos / "a.bmp")
    hairnet.label(photos, run, faces=False)
    save_correction(run, "a.bmp", EDIT)
    status = path.stat()
    save(replacement.copy(), path)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert path.stat().st_size == status.st_size
    (photos / "000.jpg").unlink()  # it shows the same picture, and would inherit the correction
    with pytest.raises(RunError, match=r"a\.bmp has changed"):
        read_corrections(run)
    with pytest.raises(RunError, match=r"a\.bmp has changed"):
        save_correction(run, "a.bmp", SECOND_EDIT)
    if loses_journal:
        (run / "journal.sqlite").unlink()

    assert "1 edits of replaced photos" in str(hairnet.label(photos, run, faces=False))

    (set_aside_path,) = run.glob("set-aside/*/a.bmp.png")
    assert np.array_equal(read_mask(set_aside_path), EDIT)
    assert np.array_equal(read_mask(run / "masks/a.bmp.png"), hairnet.segment(path).mask)
    assert_corrections(run, {})


def test_segment_refuses_to_overwrite_correction(label, photos, run):
    content = save(EDIT, run / "masks/000.jpg.png").read_bytes()
    assert_one_line(cli("segment", photos / "000.jpg", "-o", run / "masks"), "is a correction")
    assert masks_of(run)["000.jpg.png"] == content


def test_copied_model_output_replaces_only_unreviewed_mask(label, run):
    save_correction(run, "000.jpg", EDIT)
    for name in ("000.jpg", "001.jpg"):
        (run / f"masks/{name}.png").write_bytes(encode_mask(SECOND_EDIT))
    assert_corrections(run, {"000.jpg": EDIT})
    label()
    assert np.array_equal(read_mask(run / "masks/000.jpg.png"), EDIT)
    row = rows_of(run)["001.jpg"]
    assert (row["corrected"], row["model_hash"]) == (False, None)


def test_misnamed_correction_is_named(label, run, caplog):
    save(EDIT, run / "masks/000.png")
    assert label().unused_files == 1
    caplog.clear()
    assert_corrections(run, {})
    assert "masks/000.png is not used" in caplog.text


@pytest.mark.parametrize("cause", ["but its photo is", "border is light"])
def test_unusable_edit_is_named_and_kept(label, run, cause):
    mask_path = run / "masks/000.jpg.png"
    pixels = ~read_mask(mask_path) if cause == "border is light" else EDIT[:50]
    content = save(pixels, mask_path).read_bytes()
    error = label().errors["000.jpg"]
    assert "edited mask" in error
    assert cause in error
    assert mask_path.read_bytes() == content
    assert save_correction(run, "000.jpg", EDIT).review_state == "corrected"
    assert content in [path.read_bytes() for path in run.glob("corrections/*/*.png")]


def test_superseded_and_undone_edits_are_kept(label, run):
    rows = rows_of(run)
    save(EDIT, run / "masks/000.jpg.png")
    save_correction(run, "000.jpg", SECOND_EDIT)
    (run / "masks/000.jpg.png").unlink()
    assert label().orphaned == 0
    assert rows_of(run) == rows
    (run / "journal.sqlite").unlink()
    assert label().corrected == 0
    assert is_archived(run, EDIT)
    assert is_archived(run, SECOND_EDIT)


def test_save_correction_with_model_pixels_undoes_it(label, run):
    opened = open_run(run)
    record = opened.get_record("000.jpg")
    model_mask = opened.read_mask(record)
    assert opened.save_correction(record, model_mask) == record
    assert opened.save_correction(record, EDIT).corrected
    undone = opened.save_correction(record, model_mask)
    assert (undone.corrected, undone.quality) == (False, record.quality)


def test_save_correction_rejects_wrong_size_and_locked_run(label, run):
    with pytest.raises(DataError, match="but its photo is"):
        save_correction(run, "000.jpg", EDIT[:50])
    with lock_directory(run, RunError()), pytest.raises(RunError, match="another process"):
        save_correction(run, "000.jpg", EDIT)


def test_queries_filter_by_state_quality_and_path(label, run):
    save_correction(run, "000.jpg", EDIT)
    set_review_status(run, "001.jpg", "accepted")
    set_review_status(run, "002.jpg", "rejected")
    opened = open_run(run)
    records = opened.query_records()
    assert records == sorted(opened.iter_records(), key=lambda record: record.quality)
    assert opened.query_records(offset=1, limit=2) == records[1:3]
    for record in records:
        assert opened.query_records([record.review_state]) == [record]
    assert opened.count_records(max_quality=0.9999) == 3
    assert opened.count_records(path_text="3.JPG") == 1
    assert list(opened.count_review_states().values()) == [1, 1, 1, 1, 0]
    assert [record.path for record in opened.iter_labelled_records(1)] == ["000.jpg", "001.jpg"]
    assert "002.jpg" not in [record.path for record in opened.iter_labelled_records()]
    refresh_table(opened)
    statuses = [row["review_status"] for row in rows_of(run).values()]
    assert statuses == [None, "accepted", "rejected", None]


def test_relabel_replaces_only_unverified_masks(label, photos, run):
    save(EDIT, run / "masks/000.jpg.png")
    set_review_status(run, "001.jpg", "accepted")
    set_review_status(run, "002.jpg", "rejected")
    old_masks = masks_of(run)
    old_mask = read_mask(run / "masks/003.jpg.png")

    assert label(model="best", relabel=True).labelled == 2

    assert list(get_states(run).values()) == ["corrected", "accepted", "unreviewed", "unreviewed"]
    assert [
        masks_of(run)[f"00{index}.jpg.png"] == old_masks[f"00{index}.jpg.png"] for index in range(4)
    ] == [True, True, False, False]
    expected_mask = hairnet.segment(photos / "003.jpg", "best").mask
    assert np.array_equal(read_mask(run / "masks/003.jpg.png"), expected_mask)
    hashes = [load_model(name).hash for name in ("fast", "fast", "best", "best")]
    assert [row["model_hash"] for row in rows_of(run).values()] == hashes
    assert open_run(run).is_model_mask(open_run(run).get_record("003.jpg"), old_mask)
    assert label(model="best", relabel=True).labelled == 0
    with pytest.raises(RunError, match="another model"):
        label()


def test_names_that_differ_in_case_never_share_a_mask(photos, run):
    names = ["A.jpg", "a.jpg", "\u00e9.jpg", "e\u0301.jpg"]
    for seed, name in enumerate(names, 10):
        save(headshot(seed), photos / name)
    if len(os.listdir(photos)) < 8:
        pytest.skip("needs a case-sensitive file system")
    hairnet.label(photos, run, faces=False)
    save_correction(run, "a.jpg", EDIT)
    for _ in range(2):
        assert hairnet.label(photos, run, faces=False).unused_files == 0
        mask_paths = [rows_of(run)[name]["mask_path"] for name in names]
        folded_paths = {unicodedata.normalize("NFC", path).casefold() for path in mask_paths}
        assert len(folded_paths) == 4
        assert len(masks_of(run)) == 8
        assert_corrections(run, {"a.jpg": EDIT})
        (run / "journal.sqlite").unlink()
