import re

import numpy as np

import hairnet
from hairnet.data.label_run import open_run
from hairnet.labelling.review import write_review_page
from helpers import headshot, save


def test_review_page_is_offline_sorted_and_escaped(photos, run):
    save(headshot(5), photos / '<script>"$cards.jpg')
    (photos / "<b>.jpg").write_text("broken")
    hairnet.label(photos, run)
    save(np.ones((128, 160), bool), run / "masks/000.jpg.png")
    write_review_page(open_run(run), run / "review.html")
    page = (run / "review.html").read_text()
    assert "<script" not in page
    assert "&lt;script&gt;&quot;$cards.jpg" in page
    assert page.index("not a photo") < page.index("<img")
    assert re.findall(r'(?:src|href)="(\w+)', page) == ["data"] * 5
    qualities = re.findall(r"quality (\d\.\d+)", page)
    assert len(qualities) == 4
    assert qualities == sorted(qualities)
    assert "corrected" in page
