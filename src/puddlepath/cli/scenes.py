"""Save a run's scene as a picture, an animation or Markdown."""

from collections.abc import Callable

from puddlepath.cli.output import write_text
from puddlepath.cli.terminal import Terminal
from puddlepath.drawing.pictures import picture, svg
from puddlepath.drawing.scene import Scene
from puddlepath.drawing.text import markdown
from puddlepath.files import kind_of, write_whole

ANIMATION, MARKDOWN, PAGE = ".gif", ".md", ".html"
SUFFIXES = (*picture.SUFFIXES, ANIMATION, MARKDOWN, PAGE)


def save(
    file: str, scene: Scene, scene_after: Callable[[int], Scene], last: int, terminal: Terminal
) -> None:
    """An animation shows the scenes after each step, up to `last`. The others show `scene`."""
    suffix = kind_of(file, SUFFIXES)
    if suffix == ANIMATION:
        from puddlepath.drawing.pictures import animation

        gif, left_out = animation.render(scene_after, last, scene.bare)
        write_whole(file, gif)
        if left_out:
            terminal.note(left_out)
    elif suffix == MARKDOWN:
        write_text(file, markdown.render(scene).encode())
    else:
        picture.Picture(svg.render(scene)).save(file)
