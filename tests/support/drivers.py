"""The same few actions in three browser engines.

Playwright drives only its own builds of Firefox and WebKit, so the ones that readers really have
are driven through WebDriver.
"""

import shutil
import socket
import time
from contextlib import contextmanager

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

PATIENCE_SECONDS = 90


class Driver:
    def wait_for(self, selector, text=""):
        """Waits until something matches `selector` and has `text` in it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        script = "selector => document.querySelector(selector)?.textContent"
        while (found := self.evaluate(script, selector)) is None or text not in found:
            assert time.monotonic() < deadline, f"{selector} holds {found!r}, without {text!r}"
            time.sleep(0.05)

    def centre_on(self, selector):
        """Scrolls to an element, and gives its place on the screen."""
        self.wait_for(selector)
        return self.evaluate(
            """selector => {
              const element = document.querySelector(selector);
              element.scrollIntoView({ block: "center", behavior: "instant" });
              return element.getBoundingClientRect().toJSON();
            }""",
            selector,
        )


class PlaywrightDriver(Driver):
    def __init__(self, page):
        self.page = page
        self.goto, self.reload, self.evaluate = page.goto, page.reload, page.evaluate
        self.click = page.click

    def drag(self, start, end):
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=4)
        self.page.mouse.up()

    def retype(self, text):
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.type(text)


class SeleniumDriver(Driver):
    def __init__(self, browser):
        self.browser = browser
        self.goto, self.reload = browser.get, browser.refresh
        browser.set_window_size(1280, 900)

    def evaluate(self, script, argument=None):
        return self.browser.execute_script(f"return ({script})(arguments[0])", argument)

    def click(self, selector):
        self.centre_on(selector)
        self.browser.find_element(By.CSS_SELECTOR, selector).click()

    def drag(self, start, end):
        chain = ActionChains(self.browser)
        mouse = chain.w3c_actions.pointer_action
        mouse.move_to_location(*start).pointer_down().move_to_location(*end).pointer_up()
        chain.perform()

    def retype(self, text):
        keys = ActionChains(self.browser).key_down(Keys.CONTROL).send_keys("a").key_up(Keys.CONTROL)
        keys.send_keys(text).perform()


@contextmanager
def selenium_driver(engine):
    """Firefox or WebKit. What either asks of another host goes to a port that refuses it."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        proxy = webdriver.Proxy({"httpProxy": address, "sslProxy": address})
        proxy.no_proxy = ["127.0.0.1"]
        with {"firefox": _firefox, "webkit": _webkit}[engine](proxy) as browser:
            yield SeleniumDriver(browser)


def _firefox(proxy):
    options = webdriver.FirefoxOptions()
    options.binary_location = _program("firefox-esr", "firefox")
    options.add_argument("-headless")
    # As preferences, which hold from the first moment and not only once the session has begun.
    host, port = proxy.http_proxy.split(":")
    for name, value in {
        "network.proxy.type": 1,
        "network.proxy.http": host,
        "network.proxy.http_port": int(port),
        "network.proxy.ssl": host,
        "network.proxy.ssl_port": int(port),
        "network.proxy.failover_direct": False,
        "network.proxy.allow_bypass": False,
        "network.dns.disabled": True,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": False,
        "network.connectivity-service.enabled": False,
    }.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(_program("geckodriver")))


def _webkit(proxy):
    options = webdriver.WebKitGTKOptions()
    options.proxy = proxy
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(_program("WebKitWebDriver")))


def _program(*names):
    """Given a path, Selenium downloads nothing."""
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.fail(f"{names[0]} is not on PATH: see docs/manual/browsers.md")
