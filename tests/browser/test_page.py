"""What every page does in the browser, whatever is on it."""

from playwright.sync_api import expect

from tests.support.monkey import address

# A slow tablet, on which the kernel changes screens faster than widgets are put up.
OUTRUN = """async (times) => {
  const manager = await jupyterapp.widgetManagerPromise.promise;
  const load = manager.loadViewClass.bind(manager);
  manager.loadViewClass = async (name, ...rest) => {
    if (name === "AnyView") await new Promise((go) => setTimeout(go, 200));
    return load(name, ...rest);
  };
  const page = document.querySelector(".cd-page");
  const moment = page.moment;
  for (let ahead = 0; ahead < times; ahead++) {
    page.moment = () => moment() + ahead;
    page.querySelector("[data-action=lesson-next]").click();
  }
  page.moment = moment;
}"""


def test_no_screen_is_taken_down_while_it_is_being_put_up(visit):
    """That threw a TypeError in ipywidgets, and `visit` fails on any error in a script."""
    board = visit(address("01-adding"))
    board.page.evaluate(OUTRUN, 3)
    expect(board.page.locator("[data-screen]")).to_have_attribute("data-screen", "3")
    expect(board.page.locator(".cd-lesson-screen h2").first).to_be_visible()
    expect(board.page.locator(".cd-lesson-screen")).to_have_count(1)
