"""The HTML brief in a real browser: each of a reader's jobs, on a phone and a desktop, in both languages."""

import os
import re
import shutil
from functools import cache

import pytest
from crowded_week import AWKWARD_DAY, WEEK
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from netnew.report.wording import PHRASES

pytestmark = pytest.mark.skipif(not shutil.which("chromedriver"), reason="needs Chromium and chromedriver on PATH")
SCREENS = {"phone": (360, 740), "desktop": (1280, 800)}
LAST_WEEK = ("--since", "2031-02-27")


class Reader:
    """One person, with one screen and one language."""

    def __init__(self, browser, page_of, screen, language):
        self.browser, self.page_of, self.language = browser, page_of, language
        self.is_on_phone = screen == "phone"
        self.width, self.height = SCREENS[screen]
        metrics = {"width": self.width, "height": self.height, "deviceScaleFactor": 1, "mobile": self.is_on_phone}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": self.is_on_phone})

    def opens(self, *options):
        self.browser.get("about:blank")  # or the browser would keep the filters of the same page
        self.browser.get(self.page_of(*options, "--lang", self.language))

    def reads(self, english, chinese):
        return chinese if self.language == "zh" else english

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def item(self, title):
        return self.browser.find_element(By.XPATH, f"//article[.//*[@class='title'][contains(., '{title}')]]")

    def sees(self, selector):
        """The text of each element that is neither hidden nor folded away."""
        script = "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
        return self.browser.execute_script(script + ".map(e => e.innerText.trim())", selector)

    def counts(self, selector):
        return [int(re.search(r"\d+", text)[0]) for text in self.sees(selector)]

    def has_on_screen(self, element):
        box = self.browser.execute_script("return arguments[0].getBoundingClientRect()", element)
        return box["height"] > 0 and 0 <= box["top"] < box["bottom"] <= self.height

    def page_size(self):
        return self.browser.execute_script("const e = document.documentElement; return [e.scrollWidth, e.scrollHeight]")

    def taps(self, element):
        """With a finger on a phone."""
        if not self.is_on_phone:
            return element.click()
        script = "arguments[0].scrollIntoView({block: 'center'}); return arguments[0].getClientRects()[0]"
        box = self.browser.execute_script(script, element)
        finger = {"x": box["left"] + box["width"] / 2, "y": box["top"] + box["height"] / 2}
        self.browser.execute_script("tapped = false; addEventListener('click', () => tapped = true, {once: true})")
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return WebDriverWait(self.browser, 10, 0.02).until(lambda browser: browser.execute_script("return tapped"))

    def chooses(self, name, label):
        """Returns the count that the option promises."""
        if not self.sees("#choices"):
            self.taps(self.find("#toggle"))
        choices = Select(self.find(f"[name={name}]"))
        [option] = [option.text for option in choices.options if option.text.startswith(label)]
        choices.select_by_visible_text(option)
        return int(re.findall(r"\d+", option)[-1])


@pytest.fixture(scope="module")
def browser():
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium") or ""
    flags = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-sync"
    is_root = hasattr(os, "geteuid") and os.geteuid() == 0
    for flag in [*flags.split(), "--disable-component-update", *["--no-sandbox"] * is_root]:
        options.add_argument(flag)
    options.add_argument("--disable-features=BackForwardCache")  # going back loads the page again, as file:// may
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


@pytest.fixture(scope="module")
def page_of(month, tmp_path_factory):
    @cache
    def written(*options):
        page = tmp_path_factory.mktemp("page") / "brief.html"
        page.write_text(month.run("brief", "--format", "html", *options), encoding="utf-8")
        return page.as_uri()

    return written


@pytest.fixture(params=[(screen, language) for screen in SCREENS for language in ("en", "zh")], ids="-".join)
def reader(request, browser, page_of):
    return Reader(browser, page_of, *request.param)


@pytest.fixture
def on_phone(browser, page_of):
    return Reader(browser, page_of, "phone", "en")


def test_the_top_items_are_on_the_first_screen(reader):
    reader.opens()
    assert reader.sees("#counts b")[0] == reader.reads("6 net new", "净增 6 条")
    assert all(reader.has_on_screen(reader.item(title)) for title in ("TideKV", "Korvane", "DraftWeave"))
    assert reader.reads("several independent sources", "多个独立来源") in reader.item("TideKV").text
    assert reader.reads("Evicts whole turns", "轮") in reader.item("TideKV").find_element(By.CLASS_NAME, "lead").text
    assert reader.reads("verify first: a note disputes it", "先核实：有笔记提出异议") in reader.item("DraftWeave").text
    assert reader.page_size()[0] <= reader.width


def test_an_item_whose_tier_rose_stands_out_and_unchanged_ones_are_folded(reader):
    reader.opens()
    assert reader.reads("up from medium", "由“可信度中”上调") in reader.item("LayerLend").text
    assert reader.sees("#unchanged article") == []
    reader.taps(reader.find("#unchanged > summary"))
    assert len(reader.sees("#unchanged article")) == 3


def test_the_header_the_filters_and_the_sections_count_alike(reader):
    reader.opens(*WEEK)
    labels = reader.reads(["net new", "adjacent"], ["净增", "邻接"])
    for label, in_header in zip(labels, reader.counts("#counts b"), strict=True):
        assert reader.chooses("status", label) == in_header == len(reader.sees("article"))
        assert reader.counts("output") == [in_header]
    n_net_new = reader.chooses("status", labels[0])
    assert sum(reader.counts(".axis .count")) == n_net_new


def test_filters_narrow_the_items_and_reset(reader):
    reader.opens()
    unfiltered = reader.sees("article")
    assert reader.chooses("axis", reader.reads("Kernels", "Kernel")) == 2  # it is TideKV's second axis
    assert [title[:6] for title in reader.sees(".title")] == ["TideKV", "WarpFu"]
    reader.find("[name=text]").send_keys("SAMPLING gpu")
    assert [title[:6] for title in reader.sees(".title")] == ["WarpFu"]
    assert reader.sees("output") == [reader.reads("Showing 1 of 10", "显示 1 条，共 10 条")]
    reader.chooses("tier", reader.reads("unverified", "未经核实"))
    assert reader.sees("article") == []
    assert reader.sees("output")[0].startswith(reader.reads("No item", "没有"))
    reader.taps(reader.find("[type=reset]"))
    assert (reader.sees("article"), reader.sees("output")) == (unfiltered, [])


def test_filters_still_apply_after_going_back(reader):
    reader.opens()
    n_carried = reader.chooses("status", reader.reads("carried", "沿用"))
    reader.browser.get(reader.page_of(*WEEK, "--lang", reader.language))
    reader.browser.back()
    assert reader.find("[name=status]").get_attribute("value") == "carried"
    assert len(reader.sees("article")) == n_carried == 3
    assert reader.counts("output") == [3]


def test_an_item_says_why_it_has_its_count(reader):
    reader.opens()
    assert reader.sees(".mentions") == []
    reader.taps(reader.item("TideKV").find_element(By.CLASS_NAME, "sources"))
    assert reader.sees(".total") == [reader.reads("2 sources (omar, mei)", "2 个来源（omar、mei）")]
    assert [line.split()[0] for line in reader.sees(".counted")] == ["omar", "mei"]
    uncounted = " ".join(reader.sees(".uncounted"))
    assert reader.reads("a digest", "汇总简报") + " inbox/nightly/2031-03-05-coordination.md:7" in uncounted

    reader.opens("--date", "2031-03-03")
    reader.taps(reader.item("LazyLoad").find_element(By.CLASS_NAME, "sources"))
    assert reader.sees(".total") == [reader.reads("a card only (filed by ines)", "仅有卡片（ines 建卡）")]
    assert (len(reader.sees(".counted")), reader.sees(".uncounted")) == (1, [])


def test_the_chart_says_which_axis_grew_and_a_tap_lists_its_items(reader):
    reader.opens(*LAST_WEEK)
    verdict = reader.find("a[href='#trends']")
    assert verdict.text == reader.reads("Grew most: KV cache (+3)", "增长最多：KV Cache（+3）")
    assert reader.has_on_screen(verdict)
    reader.taps(verdict)
    assert reader.has_on_screen(reader.find("#trends tbody tr"))
    assert reader.sees("#trends tbody tr:first-child td") == ["0", "0", "2", "3", "6", "+3"]
    reader.taps(reader.find("#trends tbody button"))
    assert reader.has_on_screen(reader.find("output"))
    assert all("KV Cache" in title for title in reader.sees(".title"))
    assert len(reader.sees(".title")) >= 6


def test_the_chart_works_by_keyboard(reader):
    reader.opens(*LAST_WEEK)
    # The link in the header, then the chart's own heading, then its first row.
    ActionChains(reader.browser).send_keys(Keys.TAB, Keys.ENTER, Keys.TAB, Keys.TAB, Keys.ENTER).perform()
    assert Select(reader.find("[name=axis]")).first_selected_option.text.lower().startswith("kv cache")
    assert all("KV Cache" in title for title in reader.sees(".title"))


@pytest.mark.parametrize("topics", [(), ("--all-topics",)], ids=["one topic", "all topics"])
def test_a_crowded_week_is_skimmed_in_five_screens(reader, topics):
    reader.opens(*WEEK, *topics)
    width, height = reader.page_size()
    assert (width <= reader.width, height <= 5 * reader.height) == (True, True)
    n_net_new = reader.counts("#counts b")[0]
    assert sum(reader.counts(".axis .count")) == n_net_new > 90
    assert len(reader.sees("#top article")) == 8
    assert len(reader.sees("article")) + sum(reader.counts(".more")) == n_net_new
    assert len(reader.sees(".axis time")) == len(reader.sees(".axis article")) >= 2 * len(reader.sees(".axis"))

    n_shown, n_more = len(reader.sees("article")), reader.counts(".more")[0]
    reader.taps(reader.find(".more:not([hidden])"))
    assert len(reader.sees("article")) == n_shown + n_more


def test_a_number_leads_to_its_item_even_if_that_is_filtered_out(on_phone):
    on_phone.opens()
    on_phone.chooses("status", "carried")
    on_phone.taps(on_phone.find("#doubts .ref"))
    assert on_phone.has_on_screen(on_phone.item("DraftWeave").find_element(By.CLASS_NAME, "title"))
    assert "not like for like" in on_phone.item("DraftWeave").text


def test_cut_evidence_says_how_much_more_there_is(on_phone):
    on_phone.opens(*WEEK)
    on_phone.find("[name=text]").send_keys("Lathe0:")
    on_phone.taps(on_phone.item("Lathe0:").find_element(By.TAG_NAME, "time"))
    assert on_phone.sees(".uncounted")[6:] == ["and 3 more that do not count"]


def test_tiers_are_in_order_and_look_different(on_phone):
    on_phone.opens()
    tiers = on_phone.browser.find_elements(By.CSS_SELECTOR, "#glossary .tier")
    assert len({tier.value_of_css_property("background-color") for tier in tiers}) == 4
    choices = on_phone.browser.find_elements(By.CSS_SELECTOR, "[name=tier] option")
    assert [choice.get_attribute("value") for choice in choices] == ["", "very_high", "high", "medium", "unverified"]


@pytest.mark.parametrize("options", [(), AWKWARD_DAY, (*LAST_WEEK, "--all-topics")], ids=" ".join)
def test_the_chinese_page_has_none_of_our_english(browser, page_of, options):
    Reader(browser, page_of, "desktop", "zh").opens(*options)
    text = browser.execute_script("""
        for (const quoted of document.querySelectorAll("script, code, .title, .lead, blockquote")) quoted.remove();
        return document.body.textContent""")
    ours = {part.strip(" .:,") for english, _ in PHRASES.values() for part in re.split(r"{.*?}", english)}
    assert [phrase for phrase in {*ours, "card category"} if " " in phrase and phrase in text] == []


def test_notes_stay_text_and_nothing_else_loads(on_phone):
    on_phone.opens(*AWKWARD_DAY)
    assert "<img src=x" in on_phone.find("main").get_attribute("textContent")
    assert on_phone.browser.find_elements(By.CSS_SELECTOR, "img, [src], link, a:not([href^='http'], [href^='#'])") == []
    assert on_phone.page_size()[0] <= on_phone.width


def test_it_follows_dark_mode(on_phone):
    on_phone.opens()
    dark = {"features": [{"name": "prefers-color-scheme", "value": "dark"}]}
    on_phone.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", dark)
    assert on_phone.find("body").value_of_css_property("background-color") == "rgba(20, 23, 26, 1)"
