import pickle
import pkgutil
import re
from pathlib import Path
from string import Formatter

import pytest

from puddlepath import Grid, InputError, messages

TOPICS = [module.name for module in pkgutil.iter_modules(messages.__path__)]


@pytest.mark.parametrize("topic", TOPICS)
def test_both_languages_take_the_same_values(topic):
    for key, pair in messages.templates(topic).items():
        english, korean = ({name for _, name, _, _ in Formatter().parse(t) if name} for t in pair)
        assert english == korean, key


def test_every_key_in_the_source_has_a_message():
    source = "".join(f.read_text("utf-8") for f in Path(messages.__file__).parents[1].rglob("*.py"))
    keys = re.findall(rf'"({"|".join(TOPICS)})\.([\w.-]+)"', source)
    assert len(keys) > 50
    assert [key for topic, key in keys if key not in messages.templates(topic)] == []


def test_an_error_crosses_processes_with_its_translation():
    with pytest.raises(InputError) as caught:
        Grid(0, 1)
    message = pickle.loads(pickle.dumps(caught.value)).args[0]
    assert "가로" in messages.translate(message, "ko")
