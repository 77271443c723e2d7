"""When to send again what stays in force in the game, such as its speed or a text."""

FRAMES_BETWEEN_REPEATS = 120


class Repeater:
    """Sending on every packet makes the game lag, but sending only once is not enough either:
    a new map wipes both, some time after it was asked for and without a word to us."""

    def __init__(self) -> None:
        self.value: object = None
        self.sent_at = 0

    def is_due(self, value: object, frame: int) -> bool:
        if value == self.value and 0 <= frame - self.sent_at < FRAMES_BETWEEN_REPEATS:
            return False
        self.value, self.sent_at = value, frame
        return True
