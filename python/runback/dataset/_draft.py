"""The tables of one part while they are written, out of readers' sight."""

import uuid
from contextlib import ExitStack
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq


class Draft(ExitStack):
    """Has a new folder each time, since a cluster may run a task twice."""

    def __init__(self, staging: Path) -> None:
        super().__init__()
        self.folder = staging / uuid.uuid4().hex
        self.folder.mkdir()
        self._writers: dict[str, pq.ParquetWriter] = {}

    def start(self, name: str, schema: pa.Schema) -> None:
        if name not in self._writers:
            path = self.folder / f"{name}.parquet"
            path.parent.mkdir(exist_ok=True)
            texts = [field.name for field in schema if field.type == pa.string()]
            writer = pq.ParquetWriter(
                path, schema, compression="zstd", use_dictionary=texts, write_page_checksum=True
            )
            self._writers[name] = self.enter_context(writer)

    def write(self, name: str, table: pa.Table) -> None:
        self.start(name, table.schema)
        self._writers[name].write_table(table)
