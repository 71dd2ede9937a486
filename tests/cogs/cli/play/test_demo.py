"""The demo, in a real browser."""

import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support import scripted
from tests.support.browser import SWITCHES
from tests.support.systems import APART, STOP
from tests.support.tools import CHROMIUM, need

PATIENCE = 60_000


@contextmanager
def demo_page(width=390, height=844):
    need("chromium")
    command = [sys.executable, Path(__file__).parents[4] / "bot.py", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **APART) as demo, sync_playwright() as playwright:
        try:
            url = re.search(r"http://127\.0\.0\.1\S+", demo.stdout.readline())[0]
            browser = playwright.chromium.launch(executable_path=CHROMIUM, args=SWITCHES)
            page = browser.new_page(
                viewport={"width": width, "height": height}, has_touch=True, is_mobile=True, reduced_motion="reduce"
            )
            page.set_default_timeout(PATIENCE)
            expect.set_options(timeout=PATIENCE)
            page.goto(url)
            page.wait_for_function("() => window.simcordPreview?.ready")  # it takes no choice while it fits the screen
            yield page
        finally:
            demo.send_signal(STOP)
    assert demo.returncode == 0


def newest(page):
    return page.get_by_role("article").last


def say(page, words):
    box = page.get_by_role("textbox", name="Message")
    box.fill(words)
    page.get_by_role("button", name="Send").click()
    expect(box).to_have_value("")


def test_a_newcomer_races_a_computer_and_a_typed_word_brings_a_new_picture():
    with demo_page() as page:
        page.get_by_text("Race a computer").click()
        page.get_by_role("option", name=re.compile("Easy")).click()
        expect(newest(page)).to_contain_text("Easy computer has 21 tiles to place")
        rack = re.findall("[A-Z]", re.search(r"Rack: (.*)", newest(page).inner_text())[1])
        word = next(word for word in scripted.commonness() if all(word.count(c) <= rack.count(c) for c in word))
        say(page, f"+{word.lower()}")
        expect(newest(page)).to_contain_text(f"{word} at M20 across")
        picture = newest(page).get_by_role("img", name=re.compile(f"{word.title()}, M20 across"))
        expect(picture).to_be_in_viewport(ratio=0.9)
        expect(picture).not_to_have_js_property("naturalWidth", 0)
        newest(page).get_by_role("button", name="Touch board").click()
        page.goto(page.get_by_role("link", name="Open the touch board").get_attribute("href"))
        expect(page.get_by_role("button", name=f"{word[0]}, M20")).to_be_visible()


def pick(page, command):
    page.locator("#channel-composer-input").tap()
    page.keyboard.type(f"/{command}")
    page.locator(".command-entry").filter(has=page.get_by_text(f"/{command}", exact=True)).tap()


def test_on_a_phone_every_command_can_be_sent_by_touch():
    with demo_page() as page:
        send = page.get_by_role("button", name="Send")
        page.get_by_role("textbox", name="Message").fill("/")
        names = page.locator(".command-entry-title strong")
        expect(names.first).to_be_visible()
        commands = [name.removeprefix("/") for name in names.all_inner_texts()]
        assert {"new", "daily", "place"} <= set(commands)
        for command in commands:
            page.locator("#channel-composer-input").fill("")
            pick(page, command)
            expect(send).to_be_in_viewport(ratio=1)
            page.get_by_role("button", name="Exit command mode").tap()
        page.locator("#channel-composer-input").fill("")
        pick(page, "settings")
        send.tap()
        expect(newest(page)).to_contain_text("Your settings")
        pick(page, "help")
        send.tap()
        expect(page.get_by_text("How to play")).to_be_in_viewport()
        expect(page.locator(".embed-card .command-mention").first).to_have_text("/new")
