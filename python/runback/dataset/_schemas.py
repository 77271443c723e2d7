"""The one schema of each table: the stored columns, then those that the library has gained."""

from collections.abc import Iterable

import pyarrow as pa

from runback import Error


def unify(layouts: Iterable[dict[str, pa.Schema]]) -> dict[str, pa.Schema]:
    schemas: dict[str, pa.Schema] = {}
    for layout in layouts:
        for name, schema in layout.items():
            try:
                both = [schemas.get(name, schema), schema]
                schemas[name] = pa.unify_schemas(both, promote_options="permissive")
            except pa.ArrowException as error:
                raise Error(f"the parts of {name} cannot share a schema: {error}") from None
    return {name: schema.remove_metadata() for name, schema in schemas.items()}


def conform(table: pa.Table, schema: pa.Schema) -> pa.Table:
    """Columns that the table lacks are null."""
    names = set(table.column_names)
    columns = [
        table[field.name] if field.name in names else pa.nulls(len(table), field.type)
        for field in schema
    ]
    return pa.Table.from_arrays(columns, schema=schema)
