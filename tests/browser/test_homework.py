"""A homework link, opened cut short and then whole, and handed in with one tap."""

from playwright.sync_api import expect

from chalkdeck.practice.hand_in import chat
from tests.practice.test_homework import link_to

STORY = "<img src=x onerror=alert(1)> Ken has 7 shells and finds 2. How many now? (7 + 2)"


def test_own_problems_go_out_in_a_link_and_come_back_as_a_line(visit):
    address = f"voila/render/practice.ipynb?lang=en&{link_to(STORY)}"
    board = visit(address[:-9], size="phone", permissions=["clipboard-read", "clipboard-write"])
    page = board.page
    expect(page.locator(".cd-at-problems")).to_contain_text("cut short")
    with page.expect_event("load"):
        page.goto(page.url + address[-9:])
    board.ready().page.fill("[data-field=name]", "Mei")
    board.tap("begin")
    expect(page.get_by_text("<img src=x onerror=alert(1)> Ken")).to_be_visible()

    board.hesitate()
    board.keys("9", "enter")
    for name in ("mark", "hand-in"):
        expect(page.locator("dialog[open] .cd-primary")).to_have_attribute("data-action", name)
        board.hesitate()
        board.tap(name)
    expect(page.locator(".cd-toast")).to_contain_text("Copied")
    (found,) = chat.find(page.evaluate("navigator.clipboard.readText()")).hand_ins
    assert (found.child.name, found.child.attempts[0].right) == ("Mei", True)
    expect(page.locator("dialog[open] img")).to_be_visible()
    assert board.faults_at_every_size() == {}

    board.hesitate()
    board.tap("copy")
    expect(page.locator("dialog[open] .cd-toast")).to_contain_text("Copied")
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)
    assert page.locator(".cd-toast").is_visible(), "a message outlasts its dialog"
