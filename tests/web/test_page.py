import shutil

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect
from web_helpers import compose_pair, decode_image, load_portraits, start_server, wait_until

import hairnet
from hairnet.core.resources import SAMPLE_PHOTO_PATH
from hairnet.imaging.image_io import read_photo
from helpers import ASTRONAUT, CAT, HEAD, iou, save, save_turned

PHONE = {"width": 360, "height": 740}
READ_PIXELS = """element => {
    const canvas = document.createElement("canvas");
    canvas.width = element.naturalWidth ?? element.width;
    canvas.height = element.naturalHeight ?? element.height;
    canvas.getContext("2d").drawImage(element, 0, 0);
    return canvas.toDataURL();
}"""


def skip_close_ups(route):
    """Spare the server the six try-ons that the page renders in the background."""
    if route.request.post_data_json.get("output") == "close-up":
        route.abort()
    else:
        route.continue_()


@pytest.fixture
def page(browser, site):
    faults = []
    with browser.new_context() as context:
        page = context.new_page()
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda r: site[:-1] in r.url or r.url[:5] == "data:" or faults.append(r))
        page.route("**/render", skip_close_ups)
        page.goto(site)
        yield page
    assert not faults


@pytest.fixture(scope="module")
def portraits():
    return load_portraits()


@pytest.fixture
def pair(page, portraits, tmp_path):
    """Two people, open in the page, and the column between them."""
    photo, boundary = compose_pair(*portraits[:2], height=400)
    open_photo(page, save(photo, tmp_path / "pair.png"))
    return photo, boundary


@pytest.fixture
def sample(page):
    click_buttons(page, "Sample")


def wait_for_idle(page):
    expect(page.locator("body")).to_have_attribute("aria-busy", "false")


def open_photo(page, path, field="#photo-file"):
    page.set_input_files(field, path)
    wait_for_idle(page)


def find_button(page, name):
    """Return a button, with the tab that holds it open."""
    button = page.get_by_role("button", name=name, exact=True, include_hidden=True)
    if tab := button.evaluate("button => button.closest('[role=tabpanel]')?.ariaLabel"):
        page.get_by_role("tab", name=tab).click()
    return button


def click_buttons(page, *names):
    for name in names:
        find_button(page, name).click()
        wait_for_idle(page)


def choose_predicted_style(page, number):
    page.get_by_role("tab", name="Style").click()
    page.locator("#predicted-styles button").nth(number).click()
    wait_for_idle(page)


def download_file(page, button_name="Save picture"):
    with page.expect_download() as event:
        find_button(page, button_name).click()
    return event.value.path(), event.value.suggested_filename


def download_pixels(page, button_name="Save picture"):
    return decode_image(download_file(page, button_name)[0].read_bytes())


def read_element(page, selector="#after"):
    element = page.locator(selector)
    expect(element).to_be_visible()
    element.evaluate("element => element.decode?.()")
    return decode_image(element.evaluate(READ_PIXELS))


def read_preview(page):
    return read_element(page)[..., :3]


def find_changes(first, second):
    return cv2.absdiff(first, second).max(axis=2) > 40


def draw_stroke(page, *points):
    """Drag the brush through `points`, which are fractions of the photo's size."""
    box = page.locator("#drawing").bounding_box()
    for index, (x, y) in enumerate(points):
        page.mouse.move(box["x"] + x * box["width"], box["y"] + y * box["height"])
        if index == 0:
            page.mouse.down()
    page.mouse.up()
    wait_for_idle(page)


def assert_blue(pixels):
    red, _, blue = np.median(pixels.reshape(-1, pixels.shape[-1])[:, :3], axis=0)
    assert blue > red + 15


def test_colour_style_and_drawing_change_only_the_chosen_person(page, pair):
    photo, boundary = pair
    click_buttons(page, "Face 2")
    for name in ("colour", "style", "drawing"):
        if name == "style":
            click_buttons(page, "Natural")
            choose_predicted_style(page, 1)
        elif name == "drawing":
            click_buttons(page, "My own", "Draw")
            assert not read_element(page, "#drawing")[:, :boundary, 3].any()
            left, top, _, bottom = hairnet.detect_faces(photo)[1].box
            height, width = photo.shape[:2]
            draw_stroke(page, (left / width, top / height), (left / width, bottom / height))
        else:
            click_buttons(page, "platinum")
        changes = find_changes(download_pixels(page), photo)
        assert changes[:, boundary:].sum() > 100, name
        assert not changes[:, :boundary].any(), name


def test_each_person_keeps_a_look_through_undo_and_redo(page, pair):
    photo, boundary = pair
    click_buttons(page, "midnight blue")
    first = read_preview(page)
    click_buttons(page, "Person 2", "platinum")
    both = read_preview(page)
    assert not find_changes(both, first)[:, :boundary].any()
    assert find_changes(both, first)[:, boundary:].sum() > 500
    assert download_file(page)[1] == "pair-person-1-midnight-blue-person-2-platinum.jpg"
    click_buttons(page, "Undo")
    assert np.array_equal(read_preview(page), first)
    click_buttons(page, "Undo")
    assert not find_changes(download_pixels(page), photo).any()
    page.keyboard.press("Control+Shift+Z")
    click_buttons(page, "Redo")
    assert np.array_equal(read_preview(page), both)
    click_buttons(page, "Person 1")
    expect(find_button(page, "midnight blue")).to_have_attribute("aria-pressed", "true")


def test_faces_are_announced_and_large_enough_on_a_phone(page, pair):
    page.set_viewport_size(PHONE)
    expect(page.locator("#people-help")).to_contain_text("Styling person 1. Choose a face")
    for name in ("Person 2", "Face 2"):
        box = find_button(page, name).bounding_box()
        assert min(box["width"], box["height"]) >= 44
    click_buttons(page, "Face 2")
    expect(page.locator("#people-help")).to_contain_text("Styling person 2")
    expect(page.locator("#face-targets [aria-pressed=true]")).to_have_text("2")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]


def test_downloads_are_the_preview_at_full_size(page, portraits, tmp_path):
    photo = cv2.resize(ASTRONAUT[:400], (2048, 1600))
    open_photo(page, save_turned(photo, tmp_path / "me & <i>.png"))
    open_photo(page, save(portraits[2], tmp_path / "friend.png"), "#style-file")
    click_buttons(page, "midnight blue")
    path, name = download_file(page)
    picture = read_photo(path)
    preview = read_preview(page)
    assert name.startswith("me & ")
    assert name.endswith("-like-friend-midnight-blue.jpg")
    assert picture.shape == photo.shape
    resized = cv2.resize(picture, preview.shape[1::-1], interpolation=cv2.INTER_AREA)
    assert find_changes(resized, preview).mean() < 0.001
    assert np.abs(resized - preview.astype(int)).mean() < 2


def test_mask_and_cutout_follow_the_look_and_the_mask_loads_back(page, tmp_path):
    photo = cv2.resize(ASTRONAUT[:400], (1536, 1200))
    open_photo(page, save(photo, tmp_path / "me.png"))
    own_mask = hairnet.segment(photo).mask
    assert np.array_equal(download_pixels(page, "Save mask") > 0, own_mask)
    click_buttons(page, "Draw")
    draw_stroke(page, (0.3, 0.2), (0.3, 0.5))
    click_buttons(page, "midnight blue")
    path, name = download_file(page, "Save mask")
    mask = decode_image(path.read_bytes()) > 0
    assert name == "me-drawn-midnight-blue-mask.png"
    assert mask[450:550, 440:480].mean() > 0.8 > 0.2 > own_mask[450:550, 440:480].mean()
    cutout = download_pixels(page, "Save hair cut-out")
    assert iou(cutout[..., 3] > 127, mask) > 0.8
    assert_blue(cutout[mask])
    click_buttons(page, "My own")
    open_photo(page, shutil.copy(path, tmp_path / name), "#style-file")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert_blue(download_pixels(page)[450:550, 440:480])


def test_click_during_a_download_does_not_change_it(page, sample):
    click_buttons(page, "midnight blue")
    expected = download_pixels(page)
    held_routes = []

    def hold_full_size_render(route):
        if "side" in route.request.post_data_json:
            route.fallback()
        else:
            held_routes.append(route)

    page.route("**/render", hold_full_size_render)
    find_button(page, "Save picture").click()
    with page.expect_response(lambda response: "copper" in (response.request.post_data or "")):
        find_button(page, "copper").click()
    find_button(page, "Save picture").click()
    wait_until(lambda: page.title() and len(held_routes) == 2)
    downloads = []
    for route in held_routes:
        with page.expect_download() as event:
            route.continue_()
        downloads.append(event.value)
    names = [download.suggested_filename for download in downloads]
    assert names == ["sample-midnight-blue.jpg", "sample-copper.jpg"]
    assert np.array_equal(read_photo(downloads[0].path()), expected)


def test_untouched_download_has_no_gps_tags(page, tmp_path):
    exif = Image.Exif()
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitude: (51.0, 30.0, 0.0)}
    open_photo(page, save(HEAD, tmp_path / "me.jpg", exif=exif))
    path, name = download_file(page)
    assert Image.open(tmp_path / "me.jpg").getexif().get_ifd(ExifTags.IFD.GPSInfo)
    assert (name, dict(Image.open(path).getexif())) == ("me-original.jpg", {})


def test_drawing_survives_colour_draw_and_my_own(page, sample):
    page.set_viewport_size(PHONE)
    find_button(page, "Draw").press("Enter")
    expect(page.locator("#drawing")).to_be_focused()
    wait_until(lambda: read_element(page, "#drawing")[..., 3].any())
    for key in ["ArrowRight"] * 3 + ["Shift+ArrowDown"] * 10:
        page.keyboard.press(key)
    expected = read_element(page, "#drawing")[..., 3]
    for name in ("midnight blue", "Draw", "My own"):
        click_buttons(page, name, "Draw")
        wait_until(lambda: np.array_equal(read_element(page, "#drawing")[..., 3], expected))
        assert_blue(download_pixels(page)[150:190, 282:292])


def test_borrowed_hair_can_be_touched_up(page, sample, portraits, tmp_path):
    reference = (portraits[2] * (1, 0.7, 0.7)).astype(np.uint8)
    open_photo(page, save(reference, tmp_path / "friend.png"), "#style-file")
    borrowed = download_pixels(page)
    click_buttons(page, "Draw")
    wait_until(lambda: read_element(page, "#drawing")[..., 3].any())
    outline = read_element(page, "#drawing")[..., 3] > 127
    assert iou(outline, hairnet.segment(borrowed).mask) > 0.85
    draw_stroke(page, (0.3, 0.2), (0.3, 0.5))
    touched_up = download_pixels(page)
    assert find_changes(touched_up, borrowed)[200:250, 145:160].mean() > 0.2
    error = cv2.absdiff(touched_up, borrowed)[outline].mean()
    assert error < cv2.absdiff(ASTRONAUT, borrowed)[outline].mean() / 3


def test_refused_file_is_named_and_the_last_look_stays(page, sample, tmp_path):
    choose_predicted_style(page, 1)
    expected = read_preview(page)
    (tmp_path / "notes.jpg").write_text("text")
    for path, field in [
        (tmp_path / "notes.jpg", "#photo-file"),
        (tmp_path / "notes.jpg", "#style-file"),
        (save(CAT, tmp_path / "cat.png"), "#style-file"),
        (save(np.tri(50, 200, dtype=bool), tmp_path / "wide-mask.png"), "#style-file"),
    ]:
        open_photo(page, path, field)
        assert page.get_by_role("alert").inner_text().count(path.name) == 1
        assert np.array_equal(read_preview(page), expected)
        expect(page.locator("#predicted-styles [aria-pressed=true]")).to_have_attribute(
            "value", "1"
        )
    click_buttons(page, "copper")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert download_file(page)[1] == "sample-style-2-copper.jpg"


def test_handle_drags_over_a_face_and_labels_both_sides(page, pair):
    click_buttons(page, "platinum", "Compare")
    stage = page.locator("#stage").bounding_box()
    handle = page.get_by_role("slider", name="Before and after")
    for name in ("Face 2", "Face 1"):
        face = find_button(page, name).bounding_box()
        x, y = face["x"] + face["width"] / 2, face["y"] + face["height"] / 2
        page.mouse.move(handle.bounding_box()["x"], y)
        page.mouse.down()
        page.mouse.move(x, y, steps=3)
        page.mouse.up()
        expected = 100 * (x - stage["x"]) / stage["width"]
        assert float(handle.get_attribute("aria-valuenow")) == pytest.approx(expected, abs=1)
        expect(page.locator("#people-help")).to_contain_text("person 1")
    before, after = (handle.get_by_text(text).bounding_box()["x"] for text in ("Before", "After"))
    assert stage["x"] < before < x < after


def test_custom_colour_can_be_chosen_twice(page, sample):
    page.get_by_role("tab", name="Colour").click()
    page.get_by_label("Mix your own").fill("#2040c0")
    wait_for_idle(page)
    expected = read_preview(page)
    assert_blue(expected[hairnet.segment(ASTRONAUT).mask])
    click_buttons(page, "copper", "Custom")
    assert np.array_equal(read_preview(page), expected)


def test_strength_highlights_and_ombre_match_the_library(page, sample):
    click_buttons(page, "espresso", "Highlights", "platinum", "Ombré tips", "copper")
    page.get_by_label("Strength").fill("70")
    path, name = download_file(page)
    assert name == "sample-espresso-platinum-highlights-copper-ombre-70-percent.jpg"
    dye = {"strength": 0.7, "highlights": "platinum", "ombre": "copper"}
    expected = hairnet.recolour(ASTRONAUT, "espresso", face=0, **dye)
    assert np.abs(read_photo(path) - np.asarray(expected, int))[:200, 130:320].mean() < 3


def test_named_style_and_texture_match_the_library(page, sample):
    thumbnails = page.locator("#named-styles img[src]")
    expect(thumbnails).to_have_count(len(hairnet.list_styles()))
    click_buttons(page, "bob", "curly")
    path, name = download_file(page)
    assert name == "sample-curly-bob.jpg"
    expected = hairnet.try_on(ASTRONAUT, "bob", texture="curly")
    assert not find_changes(read_photo(path), np.asarray(expected)).any()


def test_predicted_styles_get_thumbnails(page):
    page.unroute("**/render")
    click_buttons(page, "Sample")
    expect(page.locator("#predicted-styles img[src]")).to_have_count(6)


def test_reference_face_can_be_chosen(page, sample, portraits, tmp_path):
    reference, _ = compose_pair(*portraits[1:], height=400)
    open_photo(page, save(reference, tmp_path / "friends.png"), "#style-file")
    click_buttons(page, "Hair of face 2")
    expected = hairnet.try_on(ASTRONAUT, reference, reference_face=1)
    assert not find_changes(download_pixels(page), np.asarray(expected)).any()


def test_transparent_photo_is_saved_with_its_alpha(page, tmp_path):
    alpha = np.pad(np.full((256, 200), 255, np.uint8), ((0, 0), (28, 28)))
    open_photo(page, save(np.dstack([HEAD, alpha]), tmp_path / "me.png"))
    click_buttons(page, "copper")
    path, name = download_file(page)
    assert name == "me-copper.png"
    assert np.array_equal(decode_image(path.read_bytes())[..., 3], alpha)


def test_bald_head_is_explained_and_takes_a_style(page, real_data):
    paths = sorted((real_data / "bald").rglob("*.jpg"))
    path = next(p for p in paths if not hairnet.segment(p).mask.any() and hairnet.detect_faces(p))
    open_photo(page, path)
    expect(page.get_by_role("note")).to_contain_text("No hair was found on this head")
    choose_predicted_style(page, 1)
    expect(page.get_by_role("note")).to_be_hidden()
    assert find_changes(download_pixels(page), read_photo(path)).any()


def test_cat_is_explained_and_has_keypoints(page, tmp_path):
    open_photo(page, save(CAT, tmp_path / "cat.png"))
    expect(page.get_by_role("note")).to_contain_text("This is a cat")
    click_buttons(page, "A cat's 9")
    expected = np.asarray(hairnet.keypoints(CAT, "cat9").overlay())
    assert (
        find_changes(download_pixels(page), expected).sum() < find_changes(CAT, expected).sum() / 2
    )


def test_missing_gallery_is_explained_and_the_rest_works(browser, gallery, tmp_path):
    hairnet.index(gallery.parent / "photos", tmp_path / "moved")
    options = "--gallery", tmp_path / "moved", "--gallery", gallery
    with start_server(*options) as (_, url), browser.new_page() as page:
        shutil.rmtree(tmp_path / "moved")
        page.route("**/render", skip_close_ups)
        page.goto(url)
        click_buttons(page, "Sample")
        expect(page.locator("#galleries p")).to_contain_text(["gallery moved", "<b>people"])
        expect(page.locator("#galleries img")).to_have_count(3)
        page.get_by_role("button", name="<img src=x>.png").click()
        wait_for_idle(page)
        assert download_file(page)[1] == "sample-like-img-src-x.jpg"
        expect(page.get_by_role("alert")).to_be_hidden()


def test_back_from_the_api_manual_keeps_the_look(page, site, sample):
    click_buttons(page, "Draw")
    draw_stroke(page, (0.3, 0.2), (0.3, 0.5))
    click_buttons(page, "copper")
    expected = read_preview(page)
    page.get_by_role("tab", name="More").click()
    page.get_by_role("link", name="The HTTP API").click()
    page.context.pages[-1].wait_for_load_state()
    assert page.url == site
    page.goto(f"{site}docs")
    page.go_back()
    assert np.array_equal(read_preview(page), expected)


def test_expired_photo_is_uploaded_again(page, site):
    with page.expect_response("**/api/photos") as event:
        click_buttons(page, "Sample")
    assert page.request.delete(f"{site}api/photos/{event.value.json()['id']}").ok
    click_buttons(page, "midnight blue")
    assert_blue(read_preview(page)[hairnet.segment(ASTRONAUT).mask])


def test_slow_response_never_replaces_a_newer_photo(page, tmp_path):
    held_routes = []
    page.route("**/api/photos", lambda route: held_routes.append(route), times=1)
    with page.expect_request("**/api/photos"):
        page.set_input_files("#photo-file", save(ASTRONAUT, tmp_path / "slow.png"))
    open_photo(page, save(HEAD, tmp_path / "quick.png"))
    with page.expect_response("**/api/photos"):
        held_routes[0].continue_()
    assert download_file(page, "Save mask")[1] == "quick-mask.png"
    assert len(read_element(page, "#before")) == len(HEAD)


@pytest.mark.parametrize(
    "event",
    [
        "new DragEvent('drop', {dataTransfer: data})",
        "new ClipboardEvent('paste', {clipboardData: data})",
    ],
)
def test_photo_is_dropped_or_pasted(page, event):
    page.evaluate(f"""async () => {{
        const data = new DataTransfer();
        data.items.add(new File([await (await fetch("sample.jpg")).blob()], "a.jpg"));
        document.dispatchEvent({event});
    }}""")
    expect(page.locator("#predicted-styles button")).to_have_count(6)


def test_live_camera_is_dyed_and_drops_late_frames(page):
    page.evaluate("""async () => {
        const image = await createImageBitmap(await (await fetch("sample.jpg")).blob());
        const canvas = Object.assign(document.createElement("canvas"), {width: 640, height: 480});
        setInterval(() => canvas.getContext("2d").drawImage(image, 0, 0, 640, 640), 30);
        navigator.mediaDevices.getUserMedia = async () => canvas.captureStream();
    }""")
    mask = hairnet.segment(cv2.resize(ASTRONAUT, (640, 640))[:480, ::-1]).mask
    click_buttons(page, "Camera", "midnight blue")
    for _ in range(3):
        page.wait_for_event("requestfinished", lambda request: request.url.endswith("/frames"))
    assert_blue(read_element(page, "#live-view")[mask])
    held_routes = []
    page.route("**/frames", lambda route: held_routes.append(route))
    wait_until(lambda: page.title() and held_routes)
    page.wait_for_timeout(300)
    assert len(held_routes) == 1
    held_routes[0].continue_()
    click_buttons(page, "Take the photo")
    assert_blue(read_preview(page)[mask])


def test_api_manual_examples_work_offline(page, site):
    page.goto(f"{site}docs")
    for endpoint in ("segment", "recolour", "try-on", "keypoints"):
        block = page.locator(".opblock", has=page.locator(f"[data-path='/api/{endpoint}']"))
        block.locator(".opblock-summary-control").click()
        block.get_by_role("button", name="Try it out").click()
        block.locator("[data-property-name=photo] input").set_input_files(SAMPLE_PHOTO_PATH)
        with page.expect_response(f"**/api/{endpoint}") as event:
            block.get_by_role("button", name="Execute").click()
        assert event.value.ok, event.value.text()
