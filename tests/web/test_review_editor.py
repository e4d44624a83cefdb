import os
import subprocess
from dataclasses import replace

import cv2
import numpy as np
import pytest
import requests
from playwright.sync_api import expect

import hairnet
from hairnet.data.label_run import open_run
from hairnet.jobs.journal import WorkResult
from helpers import command, headshot, rows_of, save_turned

MARKUP_NAME = '<img src=x onerror=alert(1)>&"é.jpg'
PHOTO_ID = b"000.jpg".hex()


@pytest.fixture
def label_run(photos, run):
    save_turned(headshot(7), photos / MARKUP_NAME)
    hairnet.label(photos, run, faces=False)
    return open_run(run)


@pytest.fixture
def server(label_run):
    arguments = command("review", label_run.folder, "--serve", "--port", 0)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(arguments, **pipes) as process:
        process.url = process.stdout.readline().strip()
        yield process
        process.terminate()
        assert process.stdout.read() == ""


@pytest.fixture
def editor(browser, server):
    errors = []
    with browser.new_page() as page:
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: server.url in request.url or errors.append(request))
        page.goto(server.url)
        wait_until_idle(page)
        yield page
    assert not errors


def wait_until_idle(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def press_keys(page, *keys):
    for key in keys:
        page.keyboard.press(key)
        wait_until_idle(page)


def drag_pointer(page, start, end, zoom=1, **options):
    """Drag between two photo points, in a view that is zoomed about the photo's centre."""
    box = page.locator("#canvas").bounding_box()
    size = np.array([box["width"], box["height"]])
    scale = zoom * 0.96 * min(size / (160, 128))
    points = (np.array([start, end]) - (80, 64)) * scale + size / 2 + (box["x"], box["y"])
    page.mouse.move(*points[0])
    page.mouse.down(**options)
    page.mouse.move(*points[1], steps=3)
    page.mouse.up(**options)
    wait_until_idle(page)
    return page.locator("#brush-size").evaluate("slider => slider.valueAsNumber") / 2 / scale


def assert_stroke(before, after, start, end, radius, value):
    """The pixels within `radius` of the segment have `value`, and no others have changed."""
    canvas = cv2.line(np.ones(before.shape, np.uint8), start, end, 0)
    distances = cv2.distanceTransform(canvas, cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    assert (after[distances < radius - 1] == value).all()
    assert np.array_equal(after[distances > radius + 1], before[distances > radius + 1])
    assert (after != before).any()


def test_editor_saves_strokes_and_undo_at_once(editor, label_run):
    record = label_run.query_records()[0]
    expect(editor.locator("#photo-name")).to_have_text(record.path)
    original = label_run.read_mask(record)
    radius = drag_pointer(editor, (10, 110), (60, 70))
    painted = label_run.read_mask(record)
    assert_stroke(original, painted, (10, 110), (60, 70), radius, True)
    expect(editor.locator("#photo-facts")).to_contain_text("corrected")

    press_keys(editor, "e", "+", "]", "]")
    radius = drag_pointer(editor, (45, 80), (90, 80), zoom=1.5)
    erased = label_run.read_mask(record)
    assert_stroke(painted, erased, (45, 80), (90, 80), radius, False)
    drag_pointer(editor, (70, 60), (90, 60), button="middle")
    assert np.array_equal(label_run.read_mask(record), erased)

    for key, expected in [
        ("x", np.zeros_like(original)),
        ("z", erased),
        ("Control+z", painted),
        ("y", erased),
        ("z", painted),
        ("z", original),
    ]:
        press_keys(editor, key)
        assert np.array_equal(label_run.read_mask(record), expected)
    assert not label_run.get_record(record.path).corrected


def test_editor_reviews_worst_first_by_keyboard_and_filters(editor, label_run, server):
    names = [record.path for record in label_run.query_records()]
    expect(editor.locator("#queue span")).to_have_text(names)
    press_keys(editor, "a", "r", "x", "ArrowRight", "a", "ArrowLeft", "u")
    states = [label_run.get_record(name).review_state for name in names]
    assert states == ["accepted", "rejected", "corrected", "unreviewed", "unreviewed"]
    expect(editor.locator("#state-counts")).to_contain_text("2 unreviewed, 1 corrected")

    editor.select_option("#state-filter", "rejected")
    expect(editor.locator("#queue span")).to_have_text([names[1]])
    editor.select_option("#state-filter", "")
    editor.fill("#name-filter", "onerror")
    press_keys(editor, "Enter")
    expect(editor.locator("#photo-name")).to_have_text(MARKUP_NAME)
    assert editor.locator("img").count() == 0
    editor.fill("#quality-filter", "0")
    press_keys(editor, "Enter")
    expect(editor.locator("#empty")).to_be_visible()

    server.terminate()
    server.wait()
    assert rows_of(label_run.folder)[names[2]]["corrected"]


def test_editor_keeps_unsaved_edit_and_overwrites_no_newer_one(editor, label_run):
    record = label_run.query_records()[0]
    with label_run.acquire_lock():
        drag_pointer(editor, (10, 110), (60, 110))
        press_keys(editor, "n")
    expect(editor.locator("#error")).to_contain_text("another process")
    expect(editor.locator("#save-state")).to_have_text("Not saved")
    editor.click("#retry")
    expect(editor.locator("#save-state")).to_have_text("Saved")
    assert label_run.read_mask(record)[110, 10:60].all()

    external_mask = np.eye(128, 160, dtype=bool)
    label_run.save_correction(record, external_mask)
    drag_pointer(editor, (10, 100), (60, 100))
    expect(editor.locator("#error")).to_contain_text("has changed the mask")
    editor.click("#discard")
    expect(editor.locator("#error")).to_be_hidden()
    wait_until_idle(editor)
    assert np.array_equal(label_run.read_mask(record), external_mask)


def test_queue_skips_no_photo_when_reviews_shift_pages(editor, label_run):
    record = label_run.query_records()[0]
    with label_run.open_journal() as journal:
        copies = (replace(record, path=f"copy{index:03}.jpg", quality=1) for index in range(250))
        journal.commit_results(WorkResult(copy, "") for copy in copies)
    expected = [record.path for record in label_run.query_records(limit=1000)]
    editor.reload()
    wait_until_idle(editor)
    press_keys(editor, "a", "r", "x")
    listed = dict.fromkeys(editor.locator("#queue span").all_inner_texts())
    for _ in range(6):
        editor.locator("#queue button").last.click()
        wait_until_idle(editor)
        listed |= dict.fromkeys(editor.locator("#queue span").all_inner_texts())
    assert list(listed) == expected


def test_review_server_refuses_foreign_and_malformed_requests(server, label_run):
    def send_request(route, photo_id=PHOTO_ID, headers=None, **body):
        with requests.Session() as session:
            session.trust_env = False
            return session.request(
                "POST" if body else "GET",
                f"{server.url}api/{route}",
                params={"id": photo_id},
                headers=headers,
                json=body or None,
            )

    edit = {"version": send_request("mask").json()["version"], "run_lengths": [160 * 128]}
    assert send_request("image", headers={"Host": "example.test"}).status_code == 403
    assert (
        send_request("mask", headers={"Origin": "http://example.test"}, **edit).status_code == 403
    )
    for photo_id in (os.fsencode(label_run.photos / "000.jpg").hex(), "xyz", ""):
        assert send_request("image", photo_id).status_code == 422
    assert send_request("mask", **edit | {"run_lengths": [10**12]}).status_code == 422
    assert send_request("status", version=edit["version"], status="good").status_code == 422
    assert label_run.count_review_states()["unreviewed"] == 5
    assert send_request("mask", **edit).json()["photo"]["state"] == "corrected"
