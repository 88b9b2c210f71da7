"""A reader who has no mouse, and who must see where the focus is."""

MOST_STOPS = 400

# Whether the focus is on the target, before it or after it, and what is wrong with how it shows.
LOOK = """target => {
  const focused = document.activeElement;
  const way = focused === target ? "here"
    : focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab"
    : "Shift+Tab";
  // The search box shows its focus by opening.
  if (focused.tabIndex < 0 || focused.matches(".md-search__input")) return { way };
  const isOutlined = (element) => {
    const { outlineStyle, outlineWidth } = getComputedStyle(element);
    return outlineStyle !== "none" && parseFloat(outlineWidth) > 0;
  };
  // The theme's colour switch is a hidden radio button, shown by the label after it.
  const label = focused.matches(".md-option") && focused.nextElementSibling;
  const marked = [focused, focused.closest("label, .lab-code"), label]
    .find((element) => element && isOutlined(element) && element.getClientRects().length);
  const { top, bottom, left, right } = (marked ?? focused).getBoundingClientRect();
  const header = focused.closest(".md-content") ? document.querySelector(".md-header") : null;
  const inView = bottom > (header?.offsetHeight ?? 0) && top < innerHeight
    && right > 0 && left < innerWidth;
  const fault = !marked ? "has no outline" : inView ? "" : "is out of sight";
  return { way, fault: fault && `${focused.outerHTML.slice(0, 120)} ${fault}` };
}"""


def tab_to(target):
    """Presses Tab or Shift+Tab until `target` has the focus, and checks every stop on the way."""
    page, handle = target.page, target.element_handle()
    for _ in range(MOST_STOPS):
        focus = handle.evaluate(LOOK)
        assert not focus.get("fault"), f"{page.url}: {focus['fault']}"
        if focus["way"] == "here":
            return
        page.keyboard.press(focus["way"])
    raise AssertionError(f"Tab never reaches {target}")


def activate(element, name):
    tab_to(element.get_by_role("button", name=name, exact=True))
    element.page.keyboard.press("Enter")


def type_into(field, text):
    tab_to(field)
    field.page.keyboard.press("ControlOrMeta+a")
    field.page.keyboard.insert_text(text)


def tick(box):
    """Ticks a checkbox or a radio button. Tab stops at only one radio button of a group."""
    keyboard = box.page.keyboard
    if box.get_attribute("type") == "checkbox":
        tab_to(box)
        keyboard.press("Space")
    else:
        group = box.locator("xpath=ancestor::fieldset[1]").get_by_role("radio").all()
        tab_to(next((radio for radio in group if radio.is_checked()), group[0]))
        keyboard.press("Space")
        for _ in group:
            if not box.is_checked():
                keyboard.press("ArrowDown")
    assert box.is_checked()


def step_to(slider, value):
    tab_to(slider)
    steps = (value - float(slider.input_value())) / float(slider.get_attribute("step"))
    for _ in range(abs(round(steps))):
        slider.page.keyboard.press("ArrowRight" if steps > 0 else "ArrowLeft")
