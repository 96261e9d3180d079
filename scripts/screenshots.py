"""For scripts/pictures: photograph the page, with a diagnosis, in each language."""

import io
import sys
from pathlib import Path

from PIL import Image

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT / "tests"))

from browsing import chromium, new_tab, serving  # noqa: E402

PICTURES = {"en": "page.png", "ko": "page.ko.png"}

with serving() as (_, address), chromium() as browser:
    for lang, name in PICTURES.items():
        tab = new_tab(browser, viewport={"width": 1280, "height": 892})
        tab.goto(f"{address}#v=1&lang={lang}")
        tab.locator(".example").first.click()
        tab.wait_for_selector(".cm-line.lit")
        tab.mouse.move(0, 0)
        picture = Image.open(io.BytesIO(tab.screenshot())).convert("RGB")
        small = picture.quantize(dither=Image.Dither.NONE)
        small.save(ROOT / "docs" / "images" / name, optimize=True)
