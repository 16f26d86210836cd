"""An author's folder, and sites made from it."""

import subprocess

from chalkdeck.pages.lessons import LESSONS, NotebookFolders
from chalkdeck.site.build import site_files
from chalkdeck.site.downloads import WHEELS
from chalkdeck.site.packs import pack
from tests.support.notebooks import write_notebook
from tests.support.server import CHALKDECK

DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="40"/></svg>'
LESSON = """from chalkdeck import Lesson, Picture
from words import TITLE
lesson = Lesson("Halves")
lesson.screen(TITLE, Picture("art/圓 #1.svg", "A dot"))
lesson"""
PLAIN = """import ipywidgets as w
from IPython.display import HTML, Markdown
print("one", "two")
display(Markdown("**bold**"), HTML('<img alt="beside" src="dot.svg">'))
await __import__("asyncio").sleep(0)
w.interact(lambda word="a": print(word.upper() * 2))
upload, size = w.FileUpload(), w.Label()
upload.observe(lambda _: setattr(size, "value", bytes(upload.value[0].content).decode()), "value")
w.VBox([upload, size])"""


def write_own_folder(folder):
    write_notebook(folder / "三年級" / "一半 #2.ipynb", LESSON)
    write_notebook(folder / "plain.ipynb", "%time 1", PLAIN)
    write_notebook(folder / "practice.ipynb", "print('not ours')")
    write_notebook(folder / "broken.ipynb", "# A title", "a = 1\nb = a + mistyped")
    for name, text in {
        "三年級/art/圓 #1.svg": DOT,
        "三年級/words.py": "from pathlib import Path\nTITLE = Path('title.txt').read_text()",
        "三年級/title.txt": "Half of it",
        "三年級/class list.csv": "1,王小明",
        "三年級/outing.jpg": "a photograph of the class",
        "三年級/title.txt.bak": "An earlier title",
        "private/title.txt": "Of the same name, in a folder that nothing names",
        "dot.svg": DOT,
    }.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def build(own, out, command=CHALKDECK):
    subprocess.run([*command, "site", *filter(None, [own]), "--out", out], check=True)
    return out


def files_without_python(own=None):
    """With packs that only name their modules, so that nothing is downloaded or compiled."""
    names = ["python", "scripts", "chalkdeck", *WHEELS]
    runtime = {name: pack(name, {f"{name}/__init__.pyc": b""}) for name in names}
    return site_files(NotebookFolders(LESSONS, own), runtime)
