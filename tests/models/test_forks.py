import subprocess
import sys

SCRIPT = """
import multiprocessing, sys, hairnet
photos, runs = sys.argv[1:]
def work(name):
    photo = photos + "/000.jpg"
    labelled = hairnet.label(photos, f"{runs}/{name}").labelled
    return labelled, hairnet.segment(photo).mask.sum(), hairnet.predict(photo).colour
hairnet.label(photos, runs + "/first")
for turn in "ab":  # the workers load the models themselves, and then inherit them
    with multiprocessing.get_context("fork").Pool(2) as pool:
        results = pool.map_async(work, [turn + "1", turn + "2"]).get(30)
    assert results == [work(turn)] * 2
"""


def test_forked_workers_answer_as_their_parent_does(photos, run):
    result = subprocess.run([sys.executable, "-c", SCRIPT, photos, run], timeout=120)
    assert result.returncode == 0
