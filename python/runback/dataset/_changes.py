"""What becomes of a stored file when its path has other content."""

from pathlib import Path

from runback.dataset._part import StoredFile
from runback.dataset._shard import Source, first_with


def changed_paths(
    files: dict[str, StoredFile], sources: list[Source], places: dict[str, list[Path]]
) -> dict[str, str | None]:
    """By file_id, the path at which the content is now, or None if its rows are to go."""
    content_at = {source.name: source.file_id for source in sources if source.file_id in files}
    moves = {}
    for file_id, file in files.items():
        if file.path is None or content_at.get(file.path, file_id) != file_id:
            source = first_with(file_id, places.get(file_id, []))
            if source or file.path:
                moves[file_id] = source.name if source else None
    return moves
