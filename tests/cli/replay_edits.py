"""Changes to a replay's bytes, made without runback."""

import struct


def crc(data):
    state = 0x10340DFE
    for byte in data:
        state ^= byte << 24
        for _ in range(8):
            state = (state << 1 ^ (0x04C11DB7 if state >> 31 else 0)) & 0xFFFFFFFF
    return state ^ 0xFFFFFFFF


def body_offset(replay):
    return 8 + struct.unpack_from("<I", replay)[0]


def with_header_text(replay, old, new):
    """Replaces text of the same length in the header, and mends its checksum."""
    assert len(old) == len(new)
    end = body_offset(replay)
    assert old in replay[8:end]
    header = replay[8:end].replace(old, new)
    return struct.pack("<II", len(header), crc(header)) + header + replay[end:]


def with_wrong_body_checksum(replay):
    at = body_offset(replay) + 4
    return replay[:at] + bytes([replay[at] ^ 1]) + replay[at + 1 :]


def with_body_text(replay, old, new):
    """Likewise in the body."""
    start = body_offset(replay)
    body = replay[start + 8 :].replace(old, new)
    assert body != replay[start + 8 :]
    return replay[:start] + struct.pack("<II", len(body), crc(body)) + body
