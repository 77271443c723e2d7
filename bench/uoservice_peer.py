"""UoService recordings through mpyq and Google's protobuf: a peer for benchmarks and tests."""

import struct
from collections.abc import Iterator
from typing import Any

from google.protobuf import descriptor_pb2, message_factory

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
