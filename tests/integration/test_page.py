"""The HTML brief, in a real browser."""

import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from support import note

pytestmark = pytest.mark.skipif(not shutil.which("chromedriver"), reason="needs Chromium and chromedriver on PATH")
HOSTILE = r"KV cache \<img src=x onerror=document.title=1\> \</script\> eviction for LLMs " + "x" * 90


@pytest.fixture(scope="module")
def browser(example, tmp_path_factory):
    kb = example.copy(tmp_path_factory.mktemp("page") / "kb")
    kb.write("inbox/zed/2031-03-05.md", note((HOSTILE, "[more](javascript:alert(1))")))
    page = kb.root / "brief.html"
    page.write_text(kb.run("brief", "--format", "html"), encoding="utf-8")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync"
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in [*flags.split(), "--disable-component-update", *["--no-sandbox"] * is_root]:
        options.add_argument(flag)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        driver.get(page.as_uri())
        yield driver


def select(browser, selector):
    return browser.find_elements(By.CSS_SELECTOR, selector)


def test_filters_narrow_the_items_and_evidence_opens(browser):
    browser.refresh()
    Select(browser.find_element(By.NAME, "axis")).select_by_value("scheduling")
    Select(browser.find_element(By.NAME, "status")).select_by_value("carried")
    [item] = [article for article in select(browser, "article") if article.is_displayed()]
    assert "SlackQueue" in item.text
    assert "copies an earlier entry" not in item.text
    item.find_element(By.TAG_NAME, "summary").click()
    assert "copies an earlier entry" in item.text
    Select(browser.find_element(By.NAME, "tier")).select_by_value("high")
    assert browser.find_element(By.ID, "no-match").is_displayed()


def test_the_chart_has_thirty_days(browser):
    assert [bar.get_attribute("title")[-1] for bar in select(browser, ".bar")] == [*"0" * 27, "1", "1", "7"]


def test_notes_stay_text_and_nothing_else_loads(browser):
    assert "<img src=x" in browser.find_element(By.TAG_NAME, "body").get_attribute("textContent")
    assert select(browser, "img, [src], link, a:not([href^='http'])") == []


def test_it_fits_a_phone_and_follows_dark_mode(browser):
    browser.refresh()
    phone = {"width": 360, "height": 740, "deviceScaleFactor": 1, "mobile": True}
    browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
    browser.execute_cdp_cmd(
        "Emulation.setEmulatedMedia", {"features": [{"name": "prefers-color-scheme", "value": "dark"}]}
    )
    assert browser.execute_script("return document.documentElement.scrollWidth") <= 360
    assert browser.find_element(By.TAG_NAME, "body").value_of_css_property("background-color") == "rgba(20, 23, 26, 1)"
