import pytest
from browser import chromium

NO_WEBGL = """{
  const real = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind) {
    return kind === "2d" ? real.call(this, kind) : null;
  };
}"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def view(browser, runback, tmp_path):
    """Opens a file's page. The test fails on any console error or request."""
    context = browser.new_context(viewport={"width": 1280, "height": 720}, offline=True)
    html = tmp_path / "page.html"
    faults = []

    def open_page(*arguments, at="", webgl=True):
        runback("view", *arguments, "-o", html, "--force")
        page = context.new_page()
        if not webgl:
            page.add_init_script(NO_WEBGL)
        page.on("console", lambda message: message.type == "error" and faults.append(message.text))
        page.on("pageerror", lambda error: faults.append(error))
        page.on("request", lambda sent: sent.url != html.as_uri() and faults.append(sent.url))
        page.goto(f"{html.as_uri()}#{at}")
        page.wait_for_selector("footer")
        return page

    yield open_page
    context.close()
    assert faults == []
