"""UoService recordings through mpyq and Google's protobuf: a peer for benchmarks and tests."""

import io
import struct
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import mpyq
from google.protobuf import descriptor_pb2, message_factory

# The streams of generation F2, in the order of the fields of the service's reply.
REPLY = [
    ("playerObjectLen", "playerObject"),
    ("worldItemLen", "worldItems"),
    ("worldMobileLen", "worldMobiles"),
    ("popupMenuLen", "popupMenu"),
    ("clilocLen", "cliloc"),
    ("playerStatusLen", "playerStatus"),
    ("playerSkillListLen", "playerSkillList"),
    ("playerBuffListLen", "playerBuffList"),
    ("vendorListLen", "vendorList"),
    ("deleteItemSerialsLen", "deleteItemSerials"),
    ("deleteMobileSerialsLen", "deleteMobileSerials"),
]
# Fields in the order of their numbers. They are uint32 unless a type follows; * repeats one.
SCHEMA = {
    "Player": "gameX gameY serial name:string title:string holdItemSerial warMode:bool "
    "targetingState:int32 minTileX minTileY maxTileX maxTileY",
    "Item": "distance gameX gameY serial name:string isCorpse:bool amount price layer container "
    "data:string",
    "Mobile": "hits hitsMax race distance gameX gameY serial name:string title:string notoriety",
    "Status": "str dex intell hits hitsMax stamina staminaMax mana manaMax gold "
    "physicalResistance weight weightMax",
    "Skill": "name:string index isClickable:bool value base cap lock",
    "Buff": "type delta text:string",
    "Entry": "text:string active:bool",
    "Cliloc": "serial text:string affix:string name:string",
    "Offer": "vendorSerial itemSerial itemGraphic itemHue itemAmount itemPrice itemName:string",
    "Action": "actionType sourceSerial targetSerial walkDirection index amount run:bool",
    "Statics": "*gameXs *gameYs",
    "Serials": "*serials",
    "Reply": " ".join(f"{data}:bytes" for _, data in REPLY),
    "Menu": "*list:Entry",
    **{
        f"{entry}s": f"*list:{entry}"
        for entry in ("Item", "Mobile", "Skill", "Buff", "Cliloc", "Offer")
    },
}


def message_classes() -> dict[str, Any]:
    file = descriptor_pb2.FileDescriptorProto(name="uoservice.proto", syntax="proto3")
    for name, fields in SCHEMA.items():
        message = file.message_type.add(name=name)
        for number, text in enumerate(fields.split(), 1):
            field_name, _, kind = text.lstrip("*").partition(":")
            label = "LABEL_REPEATED" if text.startswith("*") else "LABEL_OPTIONAL"
            kind_of = (
                {"type": "TYPE_MESSAGE", "type_name": f".{kind}"}
                if kind in SCHEMA
                else {"type": f"TYPE_{kind.upper() or 'UINT32'}"}
            )
            message.field.add(name=field_name, number=number, label=label, **kind_of)
    return dict(message_factory.GetMessages([file]))


MESSAGES = message_classes()


def read_stream(archive: Any, lengths: str, data: str, message: str) -> Iterator[Any]:
    """One message for each step."""
    content = archive.read_file(data) or b""
    parse = MESSAGES[message].FromString
    offset = 0
    for (length,) in struct.iter_unpack("<I", archive.read_file(lengths)):
        yield parse(content[offset : offset + length])
        offset += length


def replies_in(file: Path, steps: int) -> list[bytes]:
    """The recorder's own bytes of the first steps, put together as its service sends them."""
    archive = mpyq.MPQArchive(str(file))
    replies = [MESSAGES["Reply"]() for _ in range(steps)]
    for lengths, data in REPLY:
        content = io.BytesIO(archive.read_file(f"replay.{data}") or b"")
        sizes = struct.iter_unpack("<I", archive.read_file(f"replay.meta.{lengths}"))
        for reply, (size,) in zip(replies, sizes, strict=False):
            setattr(reply, data, content.read(size))
    return [reply.SerializeToString() for reply in replies]
