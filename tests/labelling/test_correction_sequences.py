"""Random sequences of file operations, checked against a model of which photo owns which edit."""

import itertools
import random
from types import SimpleNamespace

import numpy as np
import pytest

import hairnet
from hairnet.data.label_run import open_run
from hairnet.labelling import worker
from helpers import headshot, save

NAMES = ["a.jpg", "A.jpg", "b.jpg", "sub/a.jpg", "c.jpg"]
ROUND_COUNT = 10


class Collection:
    """A photo directory and its run. `photo_ids` maps each path to the photo's seed."""

    def __init__(self, directory, seed):
        self.photo_directory = directory / "photos"
        self.run_directory = directory / "run"
        self.rng = random.Random(seed)
        self.counter = itertools.count()
        self.photo_ids = {}
        self.removed_ids = []
        self.edits = {}
        for name in NAMES[:3]:
            self.write_photo(name, next(self.counter))

    def write_photo(self, name, photo_id):
        save(headshot(photo_id), self.photo_directory / name, quality=self.rng.choice([70, 90]))
        self.photo_ids[name] = photo_id

    def edit_mask(self, is_recorded):
        run = open_run(self.run_directory)
        record = run.get_record(self.rng.choice(sorted(self.photo_ids)))
        photo_id = self.photo_ids[record.path]
        mask = np.zeros((128, 160), bool)
        mask[20:60, 20 : 30 + next(self.counter) % 100] = True
        self.edits[photo_id] = mask
        if is_recorded:
            run.save_correction(record, mask)
        elif self.rng.random() < 0.8:
            save(mask, run.get_mask_path(record))
        else:
            run.get_mask_path(record).unlink(missing_ok=True)
            del self.edits[photo_id]
            self.label_and_check()  # if the photo left too, the deletion would not count as an undo

    def change_photo(self):
        source = self.rng.choice(sorted(self.photo_ids))
        target = self.rng.choice(NAMES)
        action = self.rng.choice(["rename", "resave", "replace", "restore"])
        if action == "resave":
            self.write_photo(source, self.photo_ids[source])
            return
        if source == target or (action == "restore" and not self.removed_ids):
            return
        if target in self.photo_ids:
            self.removed_ids.append(self.photo_ids[target])
        if action == "rename":
            (self.photo_directory / target).parent.mkdir(exist_ok=True)
            (self.photo_directory / source).replace(self.photo_directory / target)
            self.photo_ids[target] = self.photo_ids.pop(source)
        elif action == "restore":
            self.write_photo(target, self.removed_ids.pop(0))
        else:
            self.write_photo(target, next(self.counter))

    def label_and_check(self):
        summary = hairnet.label(self.photo_directory, self.run_directory, faces=False, workers=1)
        run = open_run(self.run_directory)
        corrections = {
            self.photo_ids[record.path]: run.read_mask(record)
            for record in run.iter_labelled_records(corrected_only=True)
        }
        present_ids = set(self.photo_ids.values())
        expected = {key: mask for key, mask in self.edits.items() if key in present_ids}
        np.testing.assert_equal(corrections, expected)
        assert (summary.failed, summary.orphaned) == (0, len(self.edits) - len(expected))


@pytest.mark.parametrize("seed", range(4))
def test_each_photo_keeps_its_latest_edit(tmp_path, monkeypatch, seed):
    def analyse_without_network(rgb, *_, **__):
        return SimpleNamespace(segmentation=SimpleNamespace(mask=rgb[..., 0] > 230, quality=0.5))

    monkeypatch.setattr(worker, "analyse_photo", analyse_without_network)
    collection = Collection(tmp_path, seed)
    if len(list(collection.photo_directory.iterdir())) < 3:
        pytest.skip("needs a case-sensitive file system")
    collection.label_and_check()
    for _ in range(ROUND_COUNT):
        # Without the journal, nothing says which photo an unrecorded edit was drawn on.
        loses_journal = collection.rng.random() < 0.25
        collection.edit_mask(is_recorded=loses_journal or collection.rng.random() < 0.3)
        for _ in range(collection.rng.randrange(6)):
            collection.change_photo()
        if loses_journal:
            (collection.run_directory / "journal.sqlite").unlink()
        collection.label_and_check()
