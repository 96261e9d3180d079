"""mypy finds a message's wrong name. These tests find a wrong blank, and a message never used."""

import ast
import pickle
import pkgutil
from importlib import import_module
from pathlib import Path
from string import Formatter

import pytest

from puddlepath import Grid, InputError, messages
from puddlepath.checking import mistakes

SOURCES = sorted(Path(messages.__file__).parents[1].rglob("*.py"))
TOPICS = {
    module.name: import_module(module.name)
    for package in (messages, mistakes)
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")
}

SENT_WHOLE = {"puddlepath.messages.player", "puddlepath.messages.page"}  # to the page's scripts


def blanks(template):
    return {name for _, name, _, _ in Formatter().parse(template) if name}


def messages_in(topic):
    return {name: m for name, m in vars(TOPICS[topic]).items() if isinstance(m, messages.Message)}


def named_messages(tree):
    """Map each expression by which a file can name a message, like "words.EMPTY", to that."""
    named = {}
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.ImportFrom) else []:
            topic, local = f"{node.module}.{alias.name}", alias.asname or alias.name
            if topic in TOPICS:
                named |= {f"{local}.{name}": m for name, m in messages_in(topic).items()}
            elif node.module in TOPICS and alias.name in messages_in(node.module):
                named[local] = messages_in(node.module)[alias.name]
    return named


def nameable(file, tree):
    own_topic = f"puddlepath.checking.mistakes.{file.stem}"
    return named_messages(tree) | (messages_in(own_topic) if own_topic in TOPICS else {})


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_have_the_same_blanks(topic):
    assert [name for name, m in messages_in(topic).items() if blanks(m.en) != blanks(m.ko)] == []


def test_each_call_fills_the_blanks_of_its_message():
    for file in SOURCES:
        tree = ast.parse(file.read_text("utf-8"))
        named = nameable(file, tree)
        for call in ast.walk(tree):
            if isinstance(call, ast.Call) and (message := named.get(ast.unparse(call.func))):
                given = {keyword.arg for keyword in call.keywords}
                assert None in given or given == blanks(message.en), (file.name, call.lineno)


def test_an_error_crosses_processes_with_its_translation():
    with pytest.raises(InputError) as caught:
        Grid(0, 1)
    message = pickle.loads(pickle.dumps(caught.value)).args[0]
    assert "가로" in messages.translate(message, "ko")


def test_every_message_is_used():
    used = set()  # by identity, since two topics may have a message of the same name and words
    for file in SOURCES:
        tree = ast.parse(file.read_text("utf-8"))
        loads = [
            node for node in ast.walk(tree) if isinstance(getattr(node, "ctx", None), ast.Load)
        ]
        names = {ast.unparse(node) for node in loads if isinstance(node, ast.Name | ast.Attribute)}
        used |= {id(message) for name, message in nameable(file, tree).items() if name in names}
    topics = [topic for topic in TOPICS if topic not in SENT_WHOLE]
    assert [
        (t, name) for t in topics for name, m in messages_in(t).items() if id(m) not in used
    ] == []
