"""What the built site holds, so that a new page is tested without being listed."""


def pages(site, *elements):
    """Every page's path, or only those of the pages that have one of `elements`."""
    return [
        file.relative_to(site).as_posix().removesuffix("index.html")
        for file in sorted(site.rglob("index.html"))
        if not elements or any(f"<{name} " in file.read_text("utf-8") for name in elements)
    ]
