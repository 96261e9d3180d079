"""Every sentence that a person reads, in English and Korean: one module for each topic."""

from puddlepath.messages.language import LANGUAGES, default_language
from puddlepath.messages.message import Message, Text, translate
from puddlepath.messages.quoting import printable, quote

__all__ = [
    "LANGUAGES",
    "Message",
    "Text",
    "default_language",
    "printable",
    "quote",
    "translate",
]
