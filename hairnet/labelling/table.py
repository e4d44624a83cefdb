"""A run's Parquet table: one row for each photo."""

import itertools
import json
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from arro3.core import Array, DataType, Field, RecordBatch, RecordBatchReader, Schema, list_array
from arro3.io import write_parquet

from hairnet.core.filesystem import write_atomically
from hairnet.core.text import decode_file_name
from hairnet.data.label_run import LabelRun, open_run
from hairnet.jobs.record import PhotoRecord


def _make_list_type(data_type: DataType) -> DataType:
    return DataType.list(Field("element", data_type, nullable=True))


_FLOAT_LIST = _make_list_type(DataType.float32())
_COLUMNS = {
    "path": DataType.string(),
    "file_size": DataType.int64(),
    "width": DataType.int32(),
    "height": DataType.int32(),
    "status": DataType.string(),
    "error": DataType.string(),
    "face_box": _FLOAT_LIST,
    "anchors": _make_list_type(_FLOAT_LIST),
    "bystanders": _make_list_type(_FLOAT_LIST),
    "hair_share": DataType.float64(),
    "hair_colour": DataType.string(),
    "quality": DataType.float64(),
    "corrected": DataType.bool(),
    "review_status": DataType.string(),
    "model_hash": DataType.string(),
    "mask_path": DataType.string(),
}
_ROW_GROUP_SIZE = 4096


def write_table(run: LabelRun, records: Iterator[PhotoRecord]) -> None:
    """Write `records` one row group at a time, with the header of `run` as the metadata."""
    header = {"hairnet": json.dumps(run.header)}
    fields = [Field(name, data_type, nullable=True) for name, data_type in _COLUMNS.items()]
    schema = Schema(fields, metadata=header)
    rows = map(_make_row, records)

    def iter_batches() -> Iterator[RecordBatch]:
        while group := list(itertools.islice(rows, _ROW_GROUP_SIZE)):
            columns = [
                _build_column([row[field.name] for row in group], field.type) for field in fields
            ]
            yield RecordBatch(columns, schema=schema)

    with (
        write_atomically(run.table_path, run.temporary_directory) as temporary_path,
        temporary_path.open("wb") as file,
    ):
        write_parquet(
            RecordBatchReader.from_batches(schema, iter_batches()),
            file,
            compression="snappy",
            key_value_metadata=header,
            max_row_group_size=_ROW_GROUP_SIZE,
        )


def refresh_table(run: LabelRun) -> None:
    """Rewrite the table of a finished `run`, after corrections or verdicts were saved."""
    with run.acquire_lock():
        if run.table_path.exists():
            run.temporary_directory.mkdir(exist_ok=True)
            write_table(open_run(run.folder), run.iter_records())


def _make_row(record: PhotoRecord) -> dict[str, Any]:
    if record.status == "error":  # its other attributes describe an earlier state of the file
        failure = PhotoRecord(record.text, "error", decode_file_name(record.error or ""))
        return vars(failure) | {"mask_path": None}
    mask_name = decode_file_name(record.mask_name or f"{record.path}.png")
    return vars(record) | {"path": record.text, "mask_path": f"masks/{mask_name}"}


def _build_column(values: Sequence[Any], data_type: DataType) -> Array:
    if data_type.value_type is None:
        return Array(values, data_type)
    offsets = np.cumsum([0, *(len(value or ()) for value in values)], dtype=np.int32)
    items = _build_column([item for value in values for item in value or ()], data_type.value_type)
    is_null = Array([value is None for value in values], DataType.bool())
    return list_array(offsets, items, type=data_type, mask=is_null)
