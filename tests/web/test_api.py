from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest
import requests
from web_helpers import HEAD_PNG, compose_pair, decode_image, load_portraits, post_form

import hairnet
from hairnet.benchmark.clip import write_clip
from hairnet.core.resources import SAMPLE_PHOTO_PATH
from hairnet.imaging.image_io import encode_image
from hairnet.imaging.masks import encode_mask
from helpers import HEAD, headshot

DYE = {"colour": "teal", "strength": 0.5, "highlights": "blonde", "ombre": "copper"}


def test_endpoints_match_the_library(site):
    prediction = hairnet.predict(HEAD)
    hair = hairnet.segment(HEAD, "best")
    mask = prediction.styles[3]
    for endpoint, fields, expected in [
        ("segment", {"best": True}, hair.mask * 255),
        ("segment", {"model": "best", "output": "cutout"}, hair.cutout()),
        ("recolour", {"colour": "teal"}, hairnet.recolour(HEAD, "teal")),
        ("recolour", DYE, hairnet.recolour(HEAD, **DYE)),
        ("try-on", {"number": 3}, hairnet.try_on(HEAD, 3)),
        ("try-on", {"number": 0, "colour": "copper"}, hairnet.try_on(HEAD, 0, "copper")),
        (
            "try-on",
            {"style": "bob", "texture": "wavy"},
            hairnet.try_on(HEAD, "bob", texture="wavy"),
        ),
        ("try-on", {"files": {"mask": encode_mask(mask)}}, hairnet.try_on(HEAD, mask)),
        ("try-on", {"files": {"style": HEAD_PNG}}, hairnet.try_on(HEAD, HEAD)),
        ("keypoints", {"output": "picture"}, hairnet.keypoints(HEAD).overlay()),
    ]:
        response = post_form(site, endpoint, **fields)
        assert np.array_equal(decode_image(response.content), expected), (endpoint, list(fields))
    body = post_form(site, "predict").json()
    assert body["likelihoods"] == list(prediction.likelihoods)
    assert np.array_equal(decode_image(body["styles"][3]) > 0, mask)
    assert requests.get(f"{site}api/colours").json() == hairnet.list_colours()


def test_face_and_instances_match_the_library(site):
    pair, _ = compose_pair(*load_portraits()[:2], height=400)
    content = encode_image(pair, ".png")
    mask = decode_image(post_form(site, "segment", content, face=1).content)
    assert np.array_equal(mask > 0, hairnet.segment(pair, face=1).mask)
    body = post_form(site, "instances", content).json()
    assert body["faces"] == [list(face.box) for face in hairnet.detect_faces(pair)]
    assert body["faces"] == post_form(site, "faces", content).json()["faces"]
    for instance, expected in zip(body["instances"], hairnet.segment(pair).instances, strict=True):
        left, top, right, bottom = instance["box"]
        assert instance["face_index"] == expected.face_index
        cropped_mask = decode_image(instance["mask"]) > 0
        assert np.array_equal(cropped_mask, expected.mask[top:bottom, left:right])


def test_keypoints_and_lookalikes_match_the_library(site, gallery):
    points = post_form(site, "keypoints", scheme="imm58").json()["points"]
    assert np.array_equal(points, hairnet.keypoints(HEAD, "imm58").points)
    matches = [(match["name"], match["distance"]) for match in post_form(site, "lookalikes").json()]
    expected = hairnet.lookalikes(HEAD, gallery)
    assert matches == [(match.path.name, match.distance) for match in expected]


def test_only_indexed_gallery_photos_are_served(site):
    assert requests.get(f"{site}api/galleries").json()[0]["entries"] == 3
    url = post_form(site, "lookalikes").json()[0]["url"]
    assert np.abs(decode_image(requests.get(site + url[1:]).content) - HEAD.astype(int)).mean() < 3
    for path in ("0/3", "0/-1", "1/0", "-1/0", "0/private.png", "0/..%2Fgallery.json"):
        assert requests.get(f"{site}api/galleries/{path}").status_code in (404, 422)


def test_video_matches_the_library(site, tmp_path):
    write_clip(cv2.resize(HEAD, (1400, 800)), 2, tmp_path / "a.mp4")
    hairnet.recolour_video(tmp_path / "a.mp4", "red", tmp_path / "b.mp4")
    files = {"video": (tmp_path / "a.mp4").read_bytes()}
    response = post_form(site, "video", None, files=files, colour="red")
    assert response.content == (tmp_path / "b.mp4").read_bytes()
    response = post_form(site, "video", None, files={"video": b"text"})
    assert response.json()["detail"].startswith("the video: ")


def test_concurrent_clients_get_their_own_masks(site):
    photos = [headshot(seed) for seed in range(24)]
    with ThreadPoolExecutor(8) as pool:
        responses = pool.map(
            lambda rgb: post_form(site, "segment", encode_image(rgb, ".png")), photos
        )
    for photo, response in zip(photos, responses, strict=True):
        assert np.array_equal(decode_image(response.content) > 0, hairnet.segment(photo).mask)


def test_open_photo_renders_until_it_is_closed(site):
    url = f"{site}api/photos/{post_form(site, 'photos').json()['id']}"
    body = {"looks": [{"face": 0, "style": 2, "colour": "copper"}]}
    picture = decode_image(requests.post(f"{url}/render", json=body).content)
    assert np.array_equal(picture, hairnet.try_on(HEAD, 2, "copper"))
    assert requests.delete(url).status_code == 204
    assert requests.post(f"{url}/render", json=body).status_code == 404


@pytest.mark.parametrize(
    ("endpoint", "photo", "fields", "message"),
    [
        ("segment", b"text", {}, "not a photo"),
        ("segment", b"", {}, "empty"),
        ("segment", HEAD_PNG[:5000], {}, "cut off"),
        ("segment", None, {}, "photo: "),
        ("segment", HEAD_PNG, {"output": "x"}, "output: "),
        ("segment", HEAD_PNG, {"strength": 0.3}, "strength: unknown field"),
        ("segment", HEAD_PNG, {"files": {"mask": b"a"}}, "mask: unknown field"),
        ("segment?face=1", HEAD_PNG, {}, "face: unknown query parameter"),
        ("segment", HEAD_PNG, {"face": [0, 1]}, "face: the field is given 2 times"),
        ("segment", HEAD_PNG, {"model": "weights/best"}, "model: "),
        ("segment", HEAD_PNG, {"model": "fast", "best": True}, "contradicts"),
        ("recolour", HEAD_PNG, {}, "colour: "),
        ("recolour", HEAD_PNG, {"colour": "plaid"}, "not a colour"),
        ("recolour", HEAD_PNG, {"colour": "red", "strength": "nan"}, "strength: "),
        ("predict", HEAD_PNG, {"face": 3}, "has 1 face"),
        ("try-on", HEAD_PNG, {}, "give one of"),
        ("try-on", HEAD_PNG, {"style": str(SAMPLE_PHOTO_PATH)}, "not the name of a style"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_request_gets_422_with_its_cause(site, endpoint, photo, fields, message):
    response = post_form(site, endpoint, photo, **fields)
    assert response.status_code == 422
    assert message in response.json()["detail"]


def test_schema_declares_the_real_error_body(site):
    schema = requests.get(f"{site}openapi.json").json()
    assert "HTTPValidationError" not in schema["components"]["schemas"]
    assert schema["components"]["schemas"]["ErrorBody"]["properties"]["detail"]["type"] == "string"
    for path, operations in schema["paths"].items():
        for operation in operations.values():
            for status in ("401", "403", "413", "422", "503", "507"):
                content = operation["responses"][status]["content"]
                assert content["application/json"]["schema"]["$ref"].endswith("/ErrorBody"), path
