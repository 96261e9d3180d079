"""Links and drafts of version 1 are out in the world. This file is never edited."""

import pytest
from browsing import chromium, new_tab, serving
from playwright.sync_api import expect

LINK = "#v=1&grid=5x4&puddles=2.3_4.1&view=heat&method=memo&step=7&code=java&lang=ko"
DRAFT_KEY = "puddlepath.draft.v1"
DRAFT = r'{"code":"# 등굣길\nx = 1\n","language":"python","problem":"programmers-42898","previous":"mine"}'


@pytest.fixture(scope="module")
def page():
    with serving() as (_, address), chromium() as browser:
        yield new_tab(browser), address


def test_links_and_drafts_of_version_1(page):
    tab, address = page
    tab.goto(address + LINK)
    grid = tab.get_by_role("grid").first
    expect(grid.get_by_role("row")).to_have_count(4)
    expect(grid.get_by_role("gridcell")).to_have_count(20)
    wet = grid.get_by_role("gridcell", selected=True)
    expect(wet).to_have_count(2)
    expect(wet.first).to_have_accessible_name("(4, 1) 물웅덩이")
    expect(wet.last).to_have_accessible_name("(2, 3) 물웅덩이")
    for chosen in "heat", "memo", "java":
        expect(tab.locator(f'[value="{chosen}"][aria-pressed="true"]')).to_be_visible()
    expect(tab.get_by_role("slider")).to_have_value("7")

    tab.evaluate("([key, draft]) => localStorage.setItem(key, draft)", [DRAFT_KEY, DRAFT])
    tab.goto("about:blank")
    tab.goto(address + "#v=1&lang=en")
    expect(tab.locator("html")).to_have_attribute("lang", "en")
    expect(tab.locator("#code")).to_have_value("# 등굣길\nx = 1\n")
    expect(tab.locator("#language")).to_have_value("python")
    expect(tab.locator("#problem")).to_have_value("programmers-42898")
    tab.click("#restore")
    expect(tab.locator("#code")).to_have_value("mine")
