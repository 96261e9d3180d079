"""Messages by string key, for the callers that do not name a Message yet."""

import re
from importlib import import_module

from puddlepath.messages.message import Message, Text


def say(key: str, /, **values: object) -> Text:
    """Fill in the message "topic.name"."""
    topic, name = key.split(".", 1)
    module = import_module(f"puddlepath.messages.{topic}")
    message: Message = getattr(module, re.sub(r"[-.]", "_", name).upper())
    text = message(**values)
    vars(text)["key"] = key
    return text


def templates(topic: str) -> dict[str, Message]:
    """Return a topic's messages by key."""
    found = {}
    for name, message in vars(import_module(f"puddlepath.messages.{topic}")).items():
        if isinstance(message, Message):
            key = name.lower().replace("_", "-")
            found[re.sub(r"(?<=\w)-(idea|rule|law|why|hint)$", r".\1", key)] = message
    return found
