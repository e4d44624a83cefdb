import numpy as np

from hairnet.data.catalogue import get_dataset
from hairnet.data.samples import load_dataset_samples
from helpers import headshot, save


def test_celebamask_as_its_authors_publish_it(tmp_path):
    folder, rows = tmp_path / "celebamask-hq/CelebAMask-HQ", np.indices((512, 512))[0]
    for number in (0, 10):
        save(headshot(0, (1024, 1024)), folder / f"CelebA-HQ-img/{number}.jpg")
    parts = {"00000_skin": 400, "00000_hair": 200, "00000_hat": 100, "00010_skin": 400}
    for name, bottom in parts.items():
        save(rows < bottom, folder / f"CelebAMask-HQ-mask-anno/0/{name}.png")
    hatted, bald = (s.read()[1] for s in load_dataset_samples("celebamask-hq", tmp_path, "train"))
    assert np.array_equal(np.flatnonzero(hatted.all(axis=1)), np.arange(200, 400))
    assert not bald.any()


def test_celebamask_as_one_label_map(tmp_path):
    labels = np.arange(512 * 512).reshape(512, 512) % 19
    save(headshot(0, (512, 512)), tmp_path / "celebamask-hq/train_img_all/4850.jpg")
    save(labels.astype(np.uint8), tmp_path / "celebamask-hq/train_label_all/4850.png")
    (sample,) = load_dataset_samples("celebamask-hq", tmp_path, "test")
    assert np.array_equal(sample.read()[1], labels == 13)


def test_part_labels_in_their_three_colours(tmp_path):
    key = next(entry.key for entry in get_dataset("lfw-parts").entries if entry.split == "test")
    parts = np.indices((128, 160))[0] % 3
    save(headshot(0), tmp_path / f"lfw/lfw_funneled/{key[:-5]}/{key}.jpg")
    save(np.eye(3, dtype=np.uint8)[parts] * 255, tmp_path / f"lfw/gt/{key}.ppm")
    (sample,) = load_dataset_samples("lfw-parts", tmp_path, "test")
    assert np.array_equal(sample.read()[1], parts == 0)
