import math

import pytest

from hairnet.core import concurrency


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, math.inf),
        ({"cpu.max": "max 100000\n"}, math.inf),
        ({"cpu.max": "150000 100000\n"}, 1.5),
        ({"pod/cpu.max": "200000 100000\n", "pod/app/cpu.max": "400000 100000\n"}, 2),
        ({"cpu/cpu.cfs_quota_us": "50000\n", "cpu/cpu.cfs_period_us": "100000\n"}, 0.5),
        ({"cpu/cpu.cfs_quota_us": "-1\n", "cpu/cpu.cfs_period_us": "100000\n"}, math.inf),
    ],
)
def test_cpu_quota_is_lowest_of_enclosing_cgroups(tmp_path, files, expected):
    contents = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (contents | {"proc/self/cgroup": "0::/pod/app\n"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert concurrency.read_cpu_quota(tmp_path) == expected


def test_cpu_count_rounds_quota_up(monkeypatch):
    monkeypatch.setattr(concurrency, "read_cpu_quota", lambda: 0.5)
    assert concurrency.get_cpu_count() == 1
