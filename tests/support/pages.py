"""What a reader does on a page."""

from playwright.sync_api import expect


def editor(cell):
    cell.scroll_into_view_if_needed()
    return cell.locator(".cm-content")


def write_code(cell, code):
    editor(cell).click()
    cell.page.keyboard.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(code)


def press(element, name):
    element.get_by_role("button", name=name, exact=True).click()


def run(cell, code=None, state="done"):
    """Runs the cell, with new code if given, and returns its output."""
    if code is not None:
        write_code(cell, code)
    press(cell, "Run")
    expect(cell).to_have_attribute("data-state", state)
    return cell.locator(".lab-output")


def slide(widget, label, value):
    """Sets a slider and waits until the widget shows that state."""
    widget.get_by_label(label, exact=True).fill(str(value))
    expect(widget).to_have_attribute("data-state", "done")


def piece(widget, name):
    return widget.locator(f'[data-piece="{name}"]').first


def check(exercise, code=None, state="passed"):
    """Checks the exercise, with new code if given, and returns its feedback."""
    if code is not None:
        write_code(exercise, code)
    press(exercise, "Check")
    expect(exercise).to_have_attribute("data-state", state)
    return exercise.locator(".lab-feedback")


def solution(exercise):
    return exercise.locator(".lab-solution pre code").text_content()
