"""Writes the page and icon that a plain `pygbag .` takes from a checkout: `python -m platformer.tools.web.checkout`."""

from platformer.paths import shipped
from platformer.tools.web import page
from platformer.tools.web.files import Files, write_folder
from platformer.tools.web.site import icon

_HEADING = "<!-- Generated from web/ by `python -m platformer.tools.web.checkout`. Edit the files there. -->"


def checkout_files() -> Files:
    doctype, _, rest = page.finish(page.template("pygbag"), "Wickhill", {}).partition("\n")
    return {"default.tmpl": f"{doctype}\n{_HEADING}\n{rest}".encode(), "favicon.png": icon()}


if __name__ == "__main__":
    write_folder(shipped(), checkout_files())
