"""A `Table` as pyarrow holds it. Imported on first use, since pyarrow is slow to load."""

import pyarrow as pa

from runback import _core


def record_batch(table: _core.Table) -> pa.RecordBatch:
    """Shares the table's memory, and keeps it alive."""
    owner = table._owner()
    arrays = [
        pa.Array.from_buffers(
            pa.type_for_alias(type_name),
            len(table),
            [pa.foreign_buffer(*span, base=owner) if span else None for span in spans],
            null_count,
        )
        for type_name, null_count, spans in table._columns()
    ]
    return pa.RecordBatch.from_arrays(arrays, names=table.column_names)
