"""What can be wrong with an argument."""

from puddlepath.messages.message import Message

NOT_WHOLE = Message(
    en="{what} must be a whole number, not {value}",
    ko="{what}: 정수여야 합니다 (받은 값: {value})",
)
BELOW = Message(
    en="{what} must be at least {least}, not {value}",
    ko="{what}: {least} 이상이어야 합니다 (받은 값: {value})",
)
CHOICE = Message(
    en="{what} must be one of {choices}, not {value}",
    ko="{what}: {choices} 중 하나여야 합니다 (받은 값: {value})",
)
